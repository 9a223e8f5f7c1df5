size: [248, 110]
rig: humanoid
styles: [pistol]
scale: 0.98
stride: 1.0
height: 101
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [0, -27], offhand: [28, -8]}
wears: clothes
parts:
  head: {rect: [2, 2, 56, 48], pivot: [29, 41]}
  torso: {rect: [62, 2, 47, 52], pivot: [86, 36]}
  pauldron: {rect: [113, 2, 26, 23], pivot: [126, 12]}
  arm_upper: {rect: [143, 2, 16, 29], pivot: [151, 10]}
  arm_fore: {rect: [163, 2, 16, 27], pivot: [171, 9]}
  hand: {rect: [183, 2, 16, 15], pivot: [191, 9]}
  leg_thigh: {rect: [203, 2, 19, 34], pivot: [213, 11]}
  leg_shin: {rect: [226, 2, 18, 30], pivot: [235, 10]}
  foot: {rect: [2, 58, 33, 16], pivot: [18, 65]}
  cape: {rect: [39, 58, 38, 50], pivot: [66, 63]}
  cape_flying: {rect: [81, 58, 62, 39], pivot: [133, 65]}
  weapon: {rect: [147, 58, 19, 41], pivot: [156, 89]}
  offhand: {rect: [170, 58, 41, 27], pivot: [179, 74]}
