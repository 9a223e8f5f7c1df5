size: [231, 179]
rig: humanoid
styles: [staff, robe]
scale: 0.9
stride: 1.0
height: 100
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {offhand: [14, -35]}
death: crumple
wears: coat
parts:
  head: {rect: [2, 2, 34, 38], pivot: [18, 34]}
  torso: {rect: [40, 2, 37, 41], pivot: [59, 34]}
  skirt: {rect: [81, 2, 48, 56], pivot: [106, 12]}
  arm_upper: {rect: [133, 2, 16, 29], pivot: [141, 10]}
  arm_fore: {rect: [153, 2, 16, 26], pivot: [161, 9]}
  hand: {rect: [173, 2, 14, 14], pivot: [180, 9]}
  leg_thigh: {rect: [191, 2, 16, 32], pivot: [199, 10]}
  leg_shin: {rect: [211, 2, 16, 28], pivot: [219, 9]}
  foot: {rect: [2, 62, 21, 15], pivot: [10, 69]}
  offhand: {rect: [27, 62, 36, 115], pivot: [39, 126]}
