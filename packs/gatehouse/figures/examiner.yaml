size: [192, 119]
rig: humanoid
styles: [fencing]
scale: 0.96
stride: 1.12
height: 98
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 19, leg_shin: 19}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {weapon: [0, -54]}
parts:
  head: {rect: [89, 2, 49, 41], pivot: [111, 39]}
  torso: {rect: [56, 2, 31, 60], pivot: [73, 35]}
  cape: {rect: [18, 2, 36, 62], pivot: [43, 7]}
  cape_flying: {rect: [2, 79, 60, 38], pivot: [53, 86]}
  weapon: {rect: [2, 2, 14, 75], pivot: [12, 60]}
  offhand: {rect: [114, 79, 21, 26], pivot: [121, 96]}
  arm_upper: {rect: [98, 79, 14, 27], pivot: [105, 86]}
  arm_fore: {rect: [137, 79, 14, 24], pivot: [144, 85]}
  hand: {rect: [153, 79, 14, 14], pivot: [160, 86]}
  leg_thigh: {rect: [64, 79, 16, 32], pivot: [72, 86]}
  leg_shin: {rect: [82, 79, 14, 30], pivot: [89, 85]}
  foot: {rect: [169, 79, 21, 13], pivot: [176, 85]}
