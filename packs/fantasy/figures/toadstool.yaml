size: [260, 60]
rig: humanoid
styles: [claws]
scale: 1.15
stride: 1.0
height: 104
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {}
death: dissolve
parts:
  head: {rect: [2, 2, 78, 56], pivot: [40, 50]}
  torso: {rect: [84, 2, 42, 47], pivot: [105, 35]}
  arm_upper: {rect: [130, 2, 16, 29], pivot: [138, 10]}
  arm_fore: {rect: [150, 2, 16, 29], pivot: [158, 10]}
  hand: {rect: [170, 2, 16, 16], pivot: [178, 10]}
  leg_thigh: {rect: [190, 2, 20, 36], pivot: [200, 12]}
  leg_shin: {rect: [214, 2, 18, 33], pivot: [223, 11]}
  foot: {rect: [236, 2, 22, 15], pivot: [245, 9]}
