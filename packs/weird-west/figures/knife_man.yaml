size: [234, 48]
rig: humanoid
styles: [short_blade]
scale: 1
stride: 1.0
height: 96
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [0, -25]}
death: crumple
wears: clothes
parts:
  head: {rect: [2, 2, 42, 44], pivot: [22, 40]}
  torso: {rect: [48, 2, 34, 44], pivot: [65, 36]}
  arm_upper: {rect: [86, 2, 16, 29], pivot: [94, 10]}
  arm_fore: {rect: [106, 2, 16, 26], pivot: [114, 9]}
  hand: {rect: [126, 2, 14, 14], pivot: [133, 9]}
  leg_thigh: {rect: [144, 2, 18, 33], pivot: [153, 11]}
  leg_shin: {rect: [166, 2, 17, 29], pivot: [174, 9]}
  foot: {rect: [187, 2, 21, 15], pivot: [195, 9]}
  weapon: {rect: [212, 2, 18, 39], pivot: [221, 31]}
