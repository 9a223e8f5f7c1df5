size: [277, 291]
rig: humanoid
styles: [two_handed]
scale: 1.5
stride: 1.12
height: 124
shadow: 33
lengths: {arm_upper: 15, arm_fore: 14, leg_thigh: 19, leg_shin: 19}
sockets: {neck: [2, -31], nape: [-3, -29], waist: [0, -6], shoulder_near: [-13, -25], shoulder_far: [12, -26], hip_near: [-5, 0], hip_far: [5, 0]}
tips: {weapon: [-8, -88]}
parts:
  head: {rect: [168, 2, 58, 83], pivot: [202, 65]}
  torso: {rect: [85, 209, 40, 45], pivot: [105, 245]}
  skirt: {rect: [206, 209, 49, 30], pivot: [230, 208]}
  pauldron: {rect: [2, 260, 31, 29], pivot: [18, 272]}
  arm_upper: {rect: [257, 209, 18, 30], pivot: [266, 217]}
  arm_fore: {rect: [35, 260, 16, 28], pivot: [43, 267]}
  hand: {rect: [53, 260, 16, 16], pivot: [61, 268]}
  leg_thigh: {rect: [127, 209, 24, 40], pivot: [139, 219]}
  leg_shin: {rect: [187, 209, 17, 32], pivot: [195, 217]}
  foot: {rect: [71, 260, 24, 13], pivot: [79, 266]}
  cape: {rect: [66, 124, 54, 73], pivot: [105, 129]}
  cape_flying: {rect: [2, 209, 81, 49], pivot: [72, 217]}
  weapon: {rect: [30, 2, 22, 116], pivot: [43, 95]}
phases:
  - parts: # he raises his banners
      back: {rect: [2, 124, 62, 83], pivot: [66, 223]}
  - parts: # his helmet is off, and the frost takes hold
      head: {rect: [122, 124, 66, 62], pivot: [169, 171]}
      pauldron: {rect: [153, 209, 32, 39], pivot: [170, 231]}
  - parts: # a demon of ice
      back: {rect: [54, 2, 112, 95], pivot: [120, 105]}
      head: {rect: [190, 124, 67, 62], pivot: [237, 171]}
      weapon: {rect: [2, 2, 26, 120], pivot: [16, 99]}
