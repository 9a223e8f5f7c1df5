size: [260, 190]
rig: humanoid
styles: [bow]
scale: 0.9
stride: 1.0
height: 112
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {offhand: [20, 0]}
death: crumple
wears: clothes
parts:
  head: {rect: [2, 2, 44, 55], pivot: [29, 50]}
  torso: {rect: [50, 2, 53, 70], pivot: [84, 54]}
  arm_upper: {rect: [107, 2, 20, 32], pivot: [117, 11]}
  arm_fore: {rect: [131, 2, 16, 26], pivot: [139, 9]}
  hand: {rect: [151, 2, 14, 14], pivot: [158, 9]}
  leg_thigh: {rect: [169, 2, 22, 38], pivot: [180, 12]}
  leg_shin: {rect: [195, 2, 17, 29], pivot: [203, 9]}
  foot: {rect: [216, 2, 21, 15], pivot: [224, 9]}
  offhand: {rect: [2, 76, 25, 112], pivot: [19, 148]}
  offhand_drawn: {rect: [31, 76, 62, 106], pivot: [69, 144]}
