size: [260, 105]
rig: humanoid
styles: [robe]
scale: 1
stride: 1.0
height: 102
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [0, -24]}
death: crumple
wears: clothes
parts:
  head: {rect: [2, 2, 66, 52], pivot: [34, 36]}
  torso: {rect: [72, 2, 34, 41], pivot: [89, 35]}
  arm_upper: {rect: [110, 2, 18, 31], pivot: [119, 11]}
  arm_fore: {rect: [132, 2, 16, 28], pivot: [140, 10]}
  hand: {rect: [152, 2, 14, 14], pivot: [159, 9]}
  leg_thigh: {rect: [170, 2, 18, 33], pivot: [179, 11]}
  leg_shin: {rect: [192, 2, 17, 29], pivot: [200, 9]}
  foot: {rect: [213, 2, 21, 15], pivot: [221, 9]}
  weapon: {rect: [2, 58, 28, 37], pivot: [16, 88]}
  skirt: {rect: [34, 58, 46, 45], pivot: [57, 65]}
