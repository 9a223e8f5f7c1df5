size: [260, 207]
rig: humanoid
styles: [brute]
scale: 1.2
stride: 0.85
height: 146
shadow: 48
lengths: {arm_upper: 21, arm_fore: 20, leg_thigh: 15, leg_shin: 14}
sockets: {neck: [15, -41], nape: [10, -39], waist: [0, -6], shoulder_near: [-17, -40], shoulder_far: [15, -43], hip_near: [-11, 0], hip_far: [11, 0]}
tips: {weapon: [0, -70]}
parts:
  head: {rect: [2, 2, 98, 102], pivot: [54, 80]}
  torso: {rect: [104, 2, 64, 76], pivot: [135, 60]}
  pauldron: {rect: [172, 2, 34, 27], pivot: [189, 18]}
  arm_upper: {rect: [210, 2, 26, 47], pivot: [223, 16]}
  arm_fore: {rect: [2, 108, 24, 42], pivot: [14, 120]}
  hand: {rect: [30, 108, 22, 23], pivot: [41, 119]}
  leg_thigh: {rect: [56, 108, 30, 44], pivot: [71, 124]}
  leg_shin: {rect: [90, 108, 24, 36], pivot: [102, 120]}
  foot: {rect: [118, 108, 29, 16], pivot: [128, 115]}
  weapon: {rect: [151, 108, 50, 97], pivot: [175, 188]}
