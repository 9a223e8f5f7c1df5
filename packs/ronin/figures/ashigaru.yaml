size: [235, 178]
rig: humanoid
styles: [polearm]
scale: 0.9
stride: 1.0
height: 94
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [0, -74]}
wears: clothes
parts:
  head: {rect: [2, 2, 56, 44], pivot: [29, 40]}
  torso: {rect: [62, 2, 38, 51], pivot: [81, 35]}
  pauldron: {rect: [104, 2, 22, 21], pivot: [115, 11]}
  arm_upper: {rect: [130, 2, 16, 29], pivot: [138, 10]}
  arm_fore: {rect: [150, 2, 16, 27], pivot: [158, 9]}
  hand: {rect: [170, 2, 16, 15], pivot: [178, 9]}
  leg_thigh: {rect: [190, 2, 19, 34], pivot: [200, 11]}
  leg_shin: {rect: [213, 2, 18, 30], pivot: [222, 10]}
  foot: {rect: [2, 57, 23, 15], pivot: [10, 64]}
  weapon: {rect: [29, 57, 27, 119], pivot: [42, 135]}
