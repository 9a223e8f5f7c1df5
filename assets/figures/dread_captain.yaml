size: [268, 272]
rig: humanoid
styles: []
scale: 1.6
stride: 1.0
height: 114
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -30], nape: [-3, -28], waist: [0, -6], shoulder_near: [-12, -24], shoulder_far: [11, -25], hip_near: [-5, 0], hip_far: [5, 0]}
tips: {weapon: [0, -62]}
parts:
  head: {rect: [2, 106, 78, 81], pivot: [40, 162]}
  torso: {rect: [166, 106, 51, 63], pivot: [192, 141]}
  pauldron: {rect: [2, 244, 24, 26], pivot: [14, 260]}
  weapon: {rect: [82, 106, 28, 80], pivot: [96, 172]}
  offhand: {rect: [84, 189, 24, 39], pivot: [96, 193]}
  cape: {rect: [112, 106, 52, 66], pivot: [151, 111]}
  cape_flying: {rect: [2, 189, 80, 53], pivot: [71, 195]}
  arm_upper: {rect: [228, 189, 18, 29], pivot: [237, 197]}
  arm_fore: {rect: [248, 189, 18, 27], pivot: [257, 196]}
  hand: {rect: [57, 244, 16, 15], pivot: [65, 251]}
  leg_thigh: {rect: [184, 189, 20, 35], pivot: [194, 199]}
  leg_shin: {rect: [206, 189, 20, 30], pivot: [216, 197]}
  foot: {rect: [75, 244, 24, 14], pivot: [83, 250]}
phases:
  - parts: # he hoists his colours
      back: {rect: [2, 2, 60, 102], pivot: [68, 100]}
  - parts: # he trades his lantern for a cannon
      offhand: {rect: [110, 189, 72, 36], pivot: [137, 210]}
  - parts: # the red flag, and his hat alight
      back: {rect: [64, 2, 60, 102], pivot: [130, 100]}
      head: {rect: [126, 2, 79, 94], pivot: [164, 71]}
      emblem: {rect: [28, 244, 27, 16], pivot: [39, 264]}
