size: [278, 292]
rig: humanoid
styles: [pistol]
scale: 1.45
stride: 1.24
height: 120
shadow: 33
lengths: {arm_upper: 15, arm_fore: 14, leg_thigh: 21, leg_shin: 21}
sockets: {neck: [2, -31], nape: [-3, -29], waist: [0, -6], shoulder_near: [-12, -25], shoulder_far: [11, -26], hip_near: [-5, 0], hip_far: [5, 0]}
tips: {weapon: [0, -44], offhand: [42, -8]}
parts:
  head: {rect: [50, 117, 76, 74], pivot: [86, 163]}
  torso: {rect: [198, 2, 46, 76], pivot: [221, 45]}
  pauldron: {rect: [78, 261, 24, 23], pivot: [90, 269]}
  weapon: {rect: [2, 195, 26, 64], pivot: [15, 246]}
  offhand: {rect: [2, 261, 56, 29], pivot: [12, 279]}
  cape: {rect: [128, 117, 49, 72], pivot: [163, 122]}
  cape_flying: {rect: [30, 195, 78, 50], pivot: [97, 203]}
  arm_upper: {rect: [228, 195, 16, 30], pivot: [236, 203]}
  arm_fore: {rect: [60, 261, 16, 27], pivot: [68, 268]}
  hand: {rect: [104, 261, 16, 15], pivot: [112, 268]}
  leg_thigh: {rect: [190, 195, 18, 36], pivot: [199, 203]}
  leg_shin: {rect: [210, 195, 16, 33], pivot: [218, 202]}
  foot: {rect: [122, 261, 31, 13], pivot: [136, 267]}
phases:
  - parts: # he brings his own gallows
      back: {rect: [2, 2, 50, 113], pivot: [55, 108]}
  - parts: # the wig and robe of a judge, behind a great badge
      head: {rect: [230, 117, 46, 67], pivot: [251, 156]}
      torso: {rect: [2, 117, 46, 76], pivot: [25, 160]}
      cape: {rect: [179, 117, 49, 72], pivot: [214, 122]}
      cape_flying: {rect: [110, 195, 78, 50], pivot: [177, 203]}
  - parts: # the noon sun burns his hood away
      back: {rect: [54, 2, 96, 98], pivot: [102, 97]}
      head: {rect: [152, 2, 44, 78], pivot: [171, 52]}
