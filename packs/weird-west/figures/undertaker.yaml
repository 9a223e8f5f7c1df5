size: [260, 157]
rig: humanoid
styles: [tower_shield]
scale: 1.08
stride: 1.0
height: 124
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [0, -36]}
death: shatter
parts:
  head: {rect: [2, 2, 49, 65], pivot: [29, 60]}
  torso: {rect: [55, 2, 42, 60], pivot: [79, 35]}
  arm_upper: {rect: [101, 2, 18, 31], pivot: [110, 11]}
  arm_fore: {rect: [123, 2, 16, 28], pivot: [131, 10]}
  hand: {rect: [143, 2, 14, 14], pivot: [150, 9]}
  leg_thigh: {rect: [161, 2, 18, 33], pivot: [170, 11]}
  leg_shin: {rect: [183, 2, 17, 29], pivot: [191, 9]}
  foot: {rect: [204, 2, 21, 15], pivot: [212, 9]}
  weapon: {rect: [2, 71, 30, 55], pivot: [17, 115]}
  offhand: {rect: [36, 71, 38, 84], pivot: [55, 115]}
