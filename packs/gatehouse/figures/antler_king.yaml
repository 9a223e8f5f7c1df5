size: [324, 334]
rig: humanoid
styles: []
scale: 1.45
stride: 1.18
height: 128
shadow: 38
lengths: {arm_upper: 16, arm_fore: 15, leg_thigh: 20, leg_shin: 20}
sockets: {neck: [2, -33], nape: [-3, -31], waist: [0, -6], shoulder_near: [-16, -27], shoulder_far: [15, -28], hip_near: [-5.5, 0], hip_far: [5.5, 0]}
tips: {weapon: [0, -80]}
parts:
  head: {rect: [116, 196, 100, 67], pivot: [165, 256]}
  torso: {rect: [220, 2, 60, 84], pivot: [250, 50]}
  pauldron: {rect: [160, 270, 34, 33], pivot: [180, 286]}
  arm_upper: {rect: [217, 270, 18, 32], pivot: [226, 279]}
  arm_fore: {rect: [237, 270, 18, 29], pivot: [246, 277]}
  hand: {rect: [257, 270, 16, 16], pivot: [265, 278]}
  leg_thigh: {rect: [136, 270, 22, 38], pivot: [147, 280]}
  leg_shin: {rect: [196, 270, 19, 33], pivot: [205, 278]}
  foot: {rect: [275, 270, 26, 14], pivot: [284, 276]}
  cape: {rect: [2, 112, 72, 82], pivot: [57, 117]}
  cape_flying: {rect: [2, 270, 96, 62], pivot: [86, 279]}
  weapon: {rect: [42, 2, 38, 104], pivot: [61, 85]}
phases:
  - parts: # he takes up a shield
      offhand: {rect: [100, 270, 34, 57], pivot: [116, 297]}
  - parts: # he wears the skull and pelt of a stag
      head: {rect: [2, 196, 112, 72], pivot: [57, 260]}
      torso: {rect: [82, 2, 67, 86], pivot: [114, 52]}
    drop: [offhand]
  - parts: # he burns
      head: {rect: [156, 112, 118, 81], pivot: [214, 186]}
      torso: {rect: [151, 2, 67, 86], pivot: [183, 52]}
      cape: {rect: [76, 112, 78, 82], pivot: [137, 117]}
      cape_flying: {rect: [218, 196, 104, 65], pivot: [310, 208]}
      weapon: {rect: [2, 2, 38, 108], pivot: [21, 89]}
