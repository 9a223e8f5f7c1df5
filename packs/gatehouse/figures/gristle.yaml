size: [228, 232]
rig: humanoid
styles: [brute]
scale: 1.55
stride: 0.85
height: 112
shadow: 40
lengths: {arm_upper: 20, arm_fore: 19, leg_thigh: 15, leg_shin: 14}
sockets: {neck: [13, -48], nape: [8, -44], waist: [0, -6], shoulder_near: [-19, -39], shoulder_far: [19, -42], hip_near: [-11, 0], hip_far: [11, 0]}
tips: {weapon: [0, -78]}
parts:
  head: {rect: [87, 107, 52, 62], pivot: [113, 155]}
  torso: {rect: [123, 2, 81, 76], pivot: [166, 66]}
  skirt: {rect: [78, 172, 78, 33], pivot: [116, 173]}
  arm_upper: {rect: [187, 107, 28, 43], pivot: [201, 120]}
  arm_fore: {rect: [2, 172, 22, 39], pivot: [13, 183]}
  hand: {rect: [204, 172, 22, 21], pivot: [215, 182]}
  leg_thigh: {rect: [52, 172, 24, 37], pivot: [64, 184]}
  leg_shin: {rect: [158, 172, 20, 31], pivot: [168, 182]}
  foot: {rect: [2, 213, 33, 17], pivot: [13, 222]}
  weapon: {rect: [2, 2, 24, 103], pivot: [14, 89]}
phases:
  - parts: # she takes up the pot lid
      emblem: {rect: [141, 107, 44, 54], pivot: [137, 152]}
  - parts: # her furs bristle with fleas
      back: {rect: [28, 2, 93, 81], pivot: [84, 93]}
    drop: [emblem]
  - parts: # she boils over
      head: {rect: [2, 107, 83, 63], pivot: [44, 156]}
      arm_fore: {rect: [26, 172, 24, 39], pivot: [38, 183]}
      hand: {rect: [180, 172, 22, 23], pivot: [191, 183]}
