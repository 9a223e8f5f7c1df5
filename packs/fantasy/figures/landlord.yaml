size: [299, 269]
rig: humanoid
styles: [brute]
scale: 1.45
stride: 0.85
height: 140
shadow: 40
lengths: {arm_upper: 21, arm_fore: 20, leg_thigh: 15, leg_shin: 14}
sockets: {neck: [7, -46], nape: [4, -42], waist: [0, -6], shoulder_near: [-19, -40], shoulder_far: [18, -42], hip_near: [-11, 0], hip_far: [11, 0]}
tips: {weapon: [0, -72]}
parts:
  head: {rect: [103, 2, 96, 99], pivot: [150, 76]}
  torso: {rect: [97, 109, 65, 73], pivot: [132, 164]}
  pauldron: {rect: [222, 204, 30, 29], pivot: [237, 224]}
  arm_upper: {rect: [271, 109, 22, 40], pivot: [282, 119]}
  arm_fore: {rect: [26, 204, 28, 38], pivot: [44, 213]}
  hand: {rect: [2, 246, 22, 21], pivot: [13, 256]}
  leg_thigh: {rect: [86, 204, 24, 37], pivot: [98, 216]}
  leg_shin: {rect: [138, 204, 22, 33], pivot: [149, 214]}
  foot: {rect: [50, 246, 43, 16], pivot: [69, 253]}
  weapon: {rect: [2, 109, 49, 93], pivot: [28, 187]}
phases:
  - parts: # autumn, and he shuts his door
      head: {rect: [201, 2, 96, 99], pivot: [248, 76]}
      pauldron: {rect: [254, 204, 30, 29], pivot: [269, 224]}
      emblem: {rect: [231, 109, 38, 51], pivot: [246, 148]}
  - parts: # winter: bare, and all thorns
      arm_upper: {rect: [2, 204, 22, 40], pivot: [13, 214]}
      arm_fore: {rect: [56, 204, 28, 38], pivot: [74, 213]}
      hand: {rect: [26, 246, 22, 21], pivot: [37, 256]}
      leg_thigh: {rect: [112, 204, 24, 37], pivot: [124, 216]}
      leg_shin: {rect: [162, 204, 22, 33], pivot: [173, 214]}
      foot: {rect: [95, 246, 43, 16], pivot: [114, 253]}
      head: {rect: [2, 2, 99, 105], pivot: [49, 82]}
      torso: {rect: [164, 109, 65, 73], pivot: [199, 164]}
      pauldron: {rect: [186, 204, 34, 32], pivot: [207, 227]}
      weapon: {rect: [53, 109, 42, 93], pivot: [74, 187]}
    drop: [emblem]
