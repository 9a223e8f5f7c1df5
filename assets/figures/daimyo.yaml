size: [240, 218]
rig: humanoid
styles: [two_handed]
scale: 1.24
stride: 1.0
height: 116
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
  weapon: [0, -80]
parts:
  head: {rect: [2, 2, 70, 70], pivot: [34, 60]}
  torso: {rect: [76, 2, 50, 58], pivot: [101, 38]}
  pauldron: {rect: [130, 2, 30, 28], pivot: [145, 13]}
  weapon: {rect: [164, 2, 25, 106], pivot: [179, 86]}
  cape: {rect: [2, 112, 54, 68], pivot: [42, 118]}
  cape_flying: {rect: [60, 112, 82, 56], pivot: [130, 120]}
  arm_upper: {rect: [146, 112, 18, 32], pivot: [155, 122]}
  arm_fore: {rect: [168, 112, 18, 29], pivot: [177, 121]}
  hand: {rect: [190, 112, 16, 16], pivot: [198, 120]}
  leg_thigh: {rect: [210, 112, 22, 37], pivot: [221, 123]}
  leg_shin: {rect: [2, 184, 20, 32], pivot: [12, 193]}
  foot: {rect: [26, 184, 24, 14], pivot: [34, 190]}
