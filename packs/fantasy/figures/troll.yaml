size: [232, 183]
rig: humanoid
styles: [brute]
scale: 1.65
stride: 0.85
height: 111
shadow: 48
lengths: {arm_upper: 21, arm_fore: 20, leg_thigh: 15, leg_shin: 14}
sockets: {neck: [15, -41], nape: [10, -39], waist: [0, -6], shoulder_near: [-17, -40], shoulder_far: [15, -43], hip_near: [-11, 0], hip_far: [11, 0]}
tips: {weapon: [0, -66]}
death: crumple
swings: [chop, sweep, rise]
parts:
  head: {rect: [2, 2, 60, 56], pivot: [28, 46]}
  torso: {rect: [66, 2, 65, 83], pivot: [97, 60]}
  pauldron: {rect: [135, 2, 35, 44], pivot: [154, 27]}
  arm_upper: {rect: [174, 2, 26, 44], pivot: [187, 14]}
  arm_fore: {rect: [204, 2, 24, 41], pivot: [216, 13]}
  hand: {rect: [2, 89, 24, 23], pivot: [14, 100]}
  leg_thigh: {rect: [30, 89, 31, 42], pivot: [46, 104]}
  leg_shin: {rect: [65, 89, 24, 31], pivot: [77, 101]}
  foot: {rect: [93, 89, 32, 17], pivot: [106, 97]}
  weapon: {rect: [129, 89, 40, 92], pivot: [149, 165]}
