size: [227, 131]
rig: humanoid
styles: [knight]
scale: 1.12
stride: 1.0
height: 104
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [0, -51]}
parts:
  head: {rect: [2, 2, 50, 48], pivot: [32, 44]}
  torso: {rect: [56, 2, 36, 54], pivot: [74, 36]}
  arm_upper: {rect: [96, 2, 16, 29], pivot: [104, 10]}
  arm_fore: {rect: [116, 2, 16, 27], pivot: [124, 9]}
  hand: {rect: [136, 2, 16, 15], pivot: [144, 9]}
  leg_thigh: {rect: [156, 2, 19, 34], pivot: [166, 11]}
  leg_shin: {rect: [179, 2, 17, 30], pivot: [187, 10]}
  foot: {rect: [200, 2, 23, 15], pivot: [208, 9]}
  cape: {rect: [2, 60, 40, 62], pivot: [29, 65]}
  cape_flying: {rect: [46, 60, 71, 41], pivot: [107, 68]}
  weapon: {rect: [121, 60, 26, 69], pivot: [134, 115]}
  offhand: {rect: [151, 60, 32, 36], pivot: [167, 78]}
