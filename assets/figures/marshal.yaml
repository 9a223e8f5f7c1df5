size: [240, 181]
rig: humanoid
styles: [pistol]
scale: 1.24
stride: 1.0
height: 112
shadow: 36
lengths:
  arm_upper: 14
  arm_fore: 13
  leg_thigh: 17
  leg_shin: 17
sockets:
  neck: [2, -30]
  nape: [-3, -28]
  waist: [0, -6]
  shoulder_near: [-12, -24]
  shoulder_far: [11, -25]
  hip_near: [-5, 0]
  hip_far: [5, 0]
tips:
  weapon: [0, -44]
  offhand: [42, -8]
parts:
  head: {rect: [2, 2, 78, 62], pivot: [39, 52]}
  torso: {rect: [84, 2, 49, 64], pivot: [109, 38]}
  pauldron: {rect: [137, 2, 24, 24], pivot: [149, 13]}
  weapon: {rect: [165, 2, 28, 62], pivot: [179, 52]}
  offhand: {rect: [2, 70, 57, 28], pivot: [12, 87]}
  cape: {rect: [63, 70, 54, 68], pivot: [103, 76]}
  cape_flying: {rect: [121, 70, 82, 56], pivot: [191, 78]}
  arm_upper: {rect: [207, 70, 18, 32], pivot: [216, 80]}
  arm_fore: {rect: [2, 142, 18, 29], pivot: [11, 151]}
  hand: {rect: [24, 142, 16, 16], pivot: [32, 150]}
  leg_thigh: {rect: [44, 142, 22, 37], pivot: [55, 153]}
  leg_shin: {rect: [70, 142, 20, 32], pivot: [80, 151]}
  foot: {rect: [94, 142, 24, 14], pivot: [102, 148]}
