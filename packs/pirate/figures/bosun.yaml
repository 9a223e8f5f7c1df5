size: [260, 187]
rig: humanoid
styles: [brute]
scale: 1.25
stride: 0.85
height: 106
shadow: 48
lengths: {arm_upper: 21, arm_fore: 20, leg_thigh: 15, leg_shin: 14}
sockets: {neck: [15, -41], nape: [10, -39], waist: [0, -6], shoulder_near: [-17, -40], shoulder_far: [15, -43], hip_near: [-11, 0], hip_far: [11, 0]}
tips: {weapon: [0, -81]}
parts:
  head: {rect: [2, 2, 42, 53], pivot: [20, 35]}
  torso: {rect: [48, 2, 64, 69], pivot: [79, 57]}
  arm_upper: {rect: [116, 2, 26, 47], pivot: [129, 16]}
  arm_fore: {rect: [146, 2, 24, 42], pivot: [158, 14]}
  hand: {rect: [174, 2, 22, 23], pivot: [185, 13]}
  leg_thigh: {rect: [200, 2, 30, 44], pivot: [215, 18]}
  leg_shin: {rect: [234, 2, 24, 36], pivot: [246, 14]}
  foot: {rect: [2, 75, 29, 16], pivot: [12, 82]}
  weapon: {rect: [35, 75, 34, 110], pivot: [44, 161]}
