size: [241, 181]
rig: humanoid
styles: [staff, robe]
scale: 0.8
stride: 1.0
height: 100
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {offhand: [14, -35]}
death: crumple
wears: clothes
parts:
  head: {rect: [2, 2, 64, 58], pivot: [36, 54]}
  torso: {rect: [70, 2, 37, 41], pivot: [89, 34]}
  skirt: {rect: [111, 2, 48, 56], pivot: [136, 12]}
  arm_upper: {rect: [163, 2, 16, 29], pivot: [171, 10]}
  arm_fore: {rect: [183, 2, 16, 26], pivot: [191, 9]}
  hand: {rect: [203, 2, 14, 14], pivot: [210, 9]}
  leg_thigh: {rect: [221, 2, 16, 32], pivot: [229, 10]}
  leg_shin: {rect: [2, 64, 16, 28], pivot: [10, 71]}
  foot: {rect: [22, 64, 21, 15], pivot: [30, 71]}
  offhand: {rect: [47, 64, 36, 115], pivot: [59, 128]}
