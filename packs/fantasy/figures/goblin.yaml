size: [250, 102]
rig: humanoid
styles: [short_blade]
scale: 0.8
stride: 1.0
height: 92
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [0, -25]}
death: curl
wears: clothes
parts:
  head: {rect: [2, 2, 64, 38], pivot: [36, 34]}
  torso: {rect: [70, 2, 50, 50], pivot: [103, 34]}
  arm_upper: {rect: [124, 2, 16, 29], pivot: [132, 10]}
  arm_fore: {rect: [144, 2, 16, 26], pivot: [152, 9]}
  hand: {rect: [164, 2, 14, 14], pivot: [171, 9]}
  leg_thigh: {rect: [182, 2, 18, 33], pivot: [191, 11]}
  leg_shin: {rect: [204, 2, 17, 29], pivot: [212, 9]}
  foot: {rect: [225, 2, 21, 15], pivot: [233, 9]}
  weapon: {rect: [2, 56, 24, 44], pivot: [10, 91]}
