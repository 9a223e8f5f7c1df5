size: [195, 151]
rig: humanoid
styles: [tower_shield]
scale: 1.02
stride: 1
height: 104
shadow: 33
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-12, -23], shoulder_far: [10, -23], hip_near: [-5, 0], hip_far: [5, 0]}
tips: {weapon: [0, -72]}
holds: sentinel
parts:
  head: {rect: [119, 2, 54, 45], pivot: [146, 43]}
  torso: {rect: [77, 2, 40, 49], pivot: [97, 35]}
  pauldron: {rect: [52, 119, 22, 19], pivot: [63, 127]}
  weapon: {rect: [2, 2, 31, 115], pivot: [15, 81]}
  offhand: {rect: [35, 2, 40, 71], pivot: [52, 34]}
  arm_upper: {rect: [20, 119, 14, 27], pivot: [27, 126]}
  arm_fore: {rect: [36, 119, 14, 24], pivot: [43, 125]}
  hand: {rect: [76, 119, 14, 14], pivot: [83, 126]}
  leg_thigh: {rect: [175, 2, 18, 33], pivot: [184, 11]}
  leg_shin: {rect: [2, 119, 16, 30], pivot: [10, 126]}
  foot: {rect: [92, 119, 21, 13], pivot: [99, 125]}
