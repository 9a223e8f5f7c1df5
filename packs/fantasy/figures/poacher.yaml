size: [260, 183]
rig: humanoid
styles: [bow]
scale: 0.8
stride: 1.0
height: 108
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {offhand: [20, 0]}
wears: clothes
parts:
  head: {rect: [2, 2, 64, 61], pivot: [36, 58]}
  torso: {rect: [70, 2, 50, 50], pivot: [103, 34]}
  arm_upper: {rect: [124, 2, 16, 29], pivot: [132, 10]}
  arm_fore: {rect: [144, 2, 16, 26], pivot: [152, 9]}
  hand: {rect: [164, 2, 14, 14], pivot: [171, 9]}
  leg_thigh: {rect: [182, 2, 18, 33], pivot: [191, 11]}
  leg_shin: {rect: [204, 2, 17, 29], pivot: [212, 9]}
  foot: {rect: [225, 2, 21, 15], pivot: [233, 9]}
  offhand: {rect: [2, 67, 26, 114], pivot: [19, 124]}
  offhand_drawn: {rect: [32, 67, 62, 108], pivot: [70, 121]}
