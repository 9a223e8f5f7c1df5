size: [260, 120]
rig: humanoid
styles: [robe]
scale: 0.96
stride: 1.0
height: 108
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [0, -45]}
death: crumple
wears: clothes
parts:
  head: {rect: [2, 2, 40, 47], pivot: [21, 40]}
  torso: {rect: [46, 2, 36, 41], pivot: [64, 35]}
  skirt: {rect: [86, 2, 48, 50], pivot: [110, 10]}
  arm_upper: {rect: [138, 2, 20, 33], pivot: [148, 11]}
  arm_fore: {rect: [162, 2, 18, 29], pivot: [171, 10]}
  hand: {rect: [184, 2, 14, 14], pivot: [191, 9]}
  leg_thigh: {rect: [202, 2, 16, 32], pivot: [210, 10]}
  leg_shin: {rect: [222, 2, 16, 28], pivot: [230, 9]}
  foot: {rect: [2, 56, 21, 15], pivot: [10, 63]}
  weapon: {rect: [27, 56, 14, 62], pivot: [34, 104]}
