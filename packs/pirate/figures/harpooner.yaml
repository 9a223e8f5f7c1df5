size: [260, 187]
rig: humanoid
styles: [polearm]
scale: 1
stride: 1.0
height: 98
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [0, -77]}
wears: clothes
parts:
  head: {rect: [2, 2, 49, 45], pivot: [28, 35]}
  torso: {rect: [55, 2, 47, 59], pivot: [82, 35]}
  arm_upper: {rect: [106, 2, 18, 31], pivot: [115, 11]}
  arm_fore: {rect: [128, 2, 16, 27], pivot: [136, 9]}
  hand: {rect: [148, 2, 16, 15], pivot: [156, 9]}
  leg_thigh: {rect: [168, 2, 19, 34], pivot: [178, 11]}
  leg_shin: {rect: [191, 2, 18, 30], pivot: [200, 10]}
  foot: {rect: [213, 2, 23, 15], pivot: [221, 9]}
  weapon: {rect: [2, 65, 28, 120], pivot: [17, 145]}
