size: [260, 138]
rig: humanoid
styles: [short_blade]
scale: 0.8
stride: 1.0
height: 112
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [0, -30]}
death: curl
parts:
  head: {rect: [2, 2, 36, 42], pivot: [20, 37]}
  torso: {rect: [42, 2, 65, 84], pivot: [90, 72]}
  arm_upper: {rect: [111, 2, 16, 29], pivot: [119, 10]}
  arm_fore: {rect: [131, 2, 16, 27], pivot: [139, 9]}
  hand: {rect: [151, 2, 16, 15], pivot: [159, 9]}
  leg_thigh: {rect: [171, 2, 19, 34], pivot: [181, 11]}
  leg_shin: {rect: [194, 2, 18, 30], pivot: [203, 10]}
  foot: {rect: [216, 2, 23, 15], pivot: [224, 9]}
  weapon: {rect: [2, 90, 16, 46], pivot: [10, 126]}
