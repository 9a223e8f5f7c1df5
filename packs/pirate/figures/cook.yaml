size: [260, 114]
rig: humanoid
styles: []
scale: 1.16
stride: 1.0
height: 116
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [0, -50]}
parts:
  head: {rect: [2, 2, 42, 59], pivot: [22, 54]}
  torso: {rect: [48, 2, 47, 55], pivot: [67, 35]}
  arm_upper: {rect: [99, 2, 16, 29], pivot: [107, 10]}
  arm_fore: {rect: [119, 2, 16, 27], pivot: [127, 9]}
  hand: {rect: [139, 2, 16, 15], pivot: [147, 9]}
  leg_thigh: {rect: [159, 2, 19, 34], pivot: [169, 11]}
  leg_shin: {rect: [182, 2, 18, 30], pivot: [191, 10]}
  foot: {rect: [204, 2, 23, 15], pivot: [212, 9]}
  weapon: {rect: [231, 2, 26, 68], pivot: [243, 58]}
  offhand: {rect: [2, 74, 34, 38], pivot: [19, 80]}
