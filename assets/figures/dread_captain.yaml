size: [240, 191]
rig: humanoid
styles: []
scale: 1.24
stride: 1.0
height: 114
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
  weapon: [0, -62]
parts:
  head: {rect: [2, 2, 78, 78], pivot: [40, 56]}
  torso: {rect: [84, 2, 51, 64], pivot: [110, 38]}
  pauldron: {rect: [139, 2, 28, 27], pivot: [153, 17]}
  weapon: {rect: [171, 2, 31, 79], pivot: [186, 68]}
  offhand: {rect: [206, 2, 24, 42], pivot: [218, 9]}
  cape: {rect: [2, 85, 54, 68], pivot: [42, 91]}
  cape_flying: {rect: [60, 85, 82, 56], pivot: [130, 93]}
  arm_upper: {rect: [146, 85, 18, 32], pivot: [155, 95]}
  arm_fore: {rect: [168, 85, 18, 29], pivot: [177, 94]}
  hand: {rect: [190, 85, 16, 16], pivot: [198, 93]}
  leg_thigh: {rect: [210, 85, 22, 37], pivot: [221, 96]}
  leg_shin: {rect: [2, 157, 20, 32], pivot: [12, 166]}
  foot: {rect: [26, 157, 24, 14], pivot: [34, 163]}
