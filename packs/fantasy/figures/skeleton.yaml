size: [260, 124]
rig: humanoid
styles: [knight]
scale: 1
stride: 1.0
height: 98
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [0, -30]}
death: shatter
parts:
  head: {rect: [2, 2, 38, 46], pivot: [20, 42]}
  torso: {rect: [44, 2, 34, 52], pivot: [61, 36]}
  pauldron: {rect: [82, 2, 20, 20], pivot: [92, 10]}
  arm_upper: {rect: [106, 2, 12, 25], pivot: [112, 8]}
  arm_fore: {rect: [122, 2, 12, 24], pivot: [128, 8]}
  hand: {rect: [138, 2, 12, 12], pivot: [144, 8]}
  leg_thigh: {rect: [154, 2, 12, 28], pivot: [160, 8]}
  leg_shin: {rect: [170, 2, 12, 26], pivot: [176, 8]}
  foot: {rect: [186, 2, 19, 12], pivot: [192, 7]}
  weapon: {rect: [209, 2, 20, 60], pivot: [219, 52]}
  offhand: {rect: [2, 66, 38, 56], pivot: [21, 93]}
