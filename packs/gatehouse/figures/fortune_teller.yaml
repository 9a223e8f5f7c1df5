size: [188, 102]
rig: humanoid
styles: [censer, robe]
scale: 0.96
stride: 1
height: 104
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [0, -24], offhand: [3, -13]}
holds: controller
parts:
  head: {rect: [2, 2, 45, 68], pivot: [26, 57]}
  torso: {rect: [106, 2, 36, 36], pivot: [124, 35]}
  skirt: {rect: [49, 2, 55, 47], pivot: [77, 4]}
  weapon: {rect: [34, 72, 38, 24], pivot: [53, 93]}
  offhand: {rect: [162, 2, 24, 28], pivot: [171, 27]}
  arm_upper: {rect: [18, 72, 14, 27], pivot: [25, 79]}
  arm_fore: {rect: [74, 72, 14, 24], pivot: [81, 78]}
  hand: {rect: [90, 72, 14, 14], pivot: [97, 79]}
  leg_thigh: {rect: [144, 2, 16, 30], pivot: [152, 9]}
  leg_shin: {rect: [2, 72, 14, 28], pivot: [9, 78]}
  foot: {rect: [106, 72, 21, 13], pivot: [113, 78]}
