size: [260, 125]
rig: humanoid
styles: [short_blade]
scale: 0.9
stride: 1.0
height: 104
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [0, -25]}
wears: clothes
parts:
  head: {rect: [2, 2, 49, 63], pivot: [27, 40]}
  torso: {rect: [55, 2, 61, 69], pivot: [97, 62]}
  arm_upper: {rect: [120, 2, 16, 29], pivot: [128, 10]}
  arm_fore: {rect: [140, 2, 16, 26], pivot: [148, 9]}
  hand: {rect: [160, 2, 14, 14], pivot: [167, 9]}
  leg_thigh: {rect: [178, 2, 18, 33], pivot: [187, 11]}
  leg_shin: {rect: [200, 2, 17, 29], pivot: [208, 9]}
  foot: {rect: [221, 2, 21, 15], pivot: [229, 9]}
  weapon: {rect: [2, 75, 22, 48], pivot: [11, 114]}
