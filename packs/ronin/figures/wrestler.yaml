size: [260, 107]
rig: humanoid
styles: [brute]
scale: 1.35
stride: 0.85
height: 108
shadow: 48
lengths: {arm_upper: 21, arm_fore: 20, leg_thigh: 15, leg_shin: 14}
sockets: {neck: [15, -41], nape: [10, -39], waist: [0, -6], shoulder_near: [-17, -40], shoulder_far: [15, -43], hip_near: [-11, 0], hip_far: [11, 0]}
tips: {}
parts:
  head: {rect: [2, 2, 38, 50], pivot: [20, 40]}
  torso: {rect: [44, 2, 66, 83], pivot: [75, 57]}
  arm_upper: {rect: [114, 2, 26, 47], pivot: [127, 16]}
  arm_fore: {rect: [144, 2, 24, 42], pivot: [156, 14]}
  hand: {rect: [172, 2, 22, 23], pivot: [183, 13]}
  leg_thigh: {rect: [198, 2, 30, 44], pivot: [213, 18]}
  leg_shin: {rect: [232, 2, 24, 36], pivot: [244, 14]}
  foot: {rect: [2, 89, 29, 16], pivot: [12, 96]}
