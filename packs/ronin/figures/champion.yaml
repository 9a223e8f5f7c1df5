size: [260, 157]
rig: humanoid
styles: [two_handed]
scale: 1.06
stride: 1.0
height: 110
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-10, -22], shoulder_far: [9, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [-8, -66]}
death: crumple
wears: lacquer
parts:
  head: {rect: [2, 2, 51, 60], pivot: [35, 46]}
  torso: {rect: [57, 2, 65, 56], pivot: [95, 38]}
  arm_upper: {rect: [126, 2, 20, 33], pivot: [136, 11]}
  arm_fore: {rect: [150, 2, 18, 29], pivot: [159, 10]}
  hand: {rect: [172, 2, 16, 16], pivot: [180, 10]}
  leg_thigh: {rect: [192, 2, 24, 39], pivot: [204, 12]}
  leg_shin: {rect: [220, 2, 24, 31], pivot: [232, 13]}
  foot: {rect: [2, 66, 25, 16], pivot: [11, 73]}
  weapon: {rect: [31, 66, 21, 89], pivot: [43, 136]}
