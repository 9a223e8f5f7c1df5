size: [224, 112]
rig: humanoid
styles: []
scale: 1
stride: 1.0
height: 94
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [0, -30]}
parts:
  head: {rect: [2, 2, 48, 44], pivot: [30, 36]}
  torso: {rect: [54, 2, 34, 48], pivot: [71, 36]}
  arm_upper: {rect: [92, 2, 16, 29], pivot: [100, 10]}
  arm_fore: {rect: [112, 2, 16, 27], pivot: [120, 9]}
  hand: {rect: [132, 2, 16, 15], pivot: [140, 9]}
  leg_thigh: {rect: [152, 2, 19, 34], pivot: [162, 11]}
  leg_shin: {rect: [175, 2, 18, 30], pivot: [184, 10]}
  foot: {rect: [197, 2, 23, 15], pivot: [205, 9]}
  weapon: {rect: [2, 54, 27, 56], pivot: [10, 96]}
