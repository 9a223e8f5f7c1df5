size: [260, 177]
rig: humanoid
styles: [bow]
scale: 1.12
stride: 1.0
height: 104
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {offhand: [20, 0]}
death: crumple
wears: leather
parts:
  head: {rect: [2, 2, 50, 48], pivot: [32, 44]}
  torso: {rect: [56, 2, 49, 67], pivot: [87, 50]}
  arm_upper: {rect: [109, 2, 16, 29], pivot: [117, 10]}
  arm_fore: {rect: [129, 2, 16, 27], pivot: [137, 9]}
  hand: {rect: [149, 2, 16, 15], pivot: [157, 9]}
  leg_thigh: {rect: [169, 2, 19, 34], pivot: [179, 11]}
  leg_shin: {rect: [192, 2, 17, 30], pivot: [200, 10]}
  foot: {rect: [213, 2, 23, 15], pivot: [221, 9]}
  cape: {rect: [2, 73, 40, 62], pivot: [29, 78]}
  cape_flying: {rect: [46, 73, 71, 41], pivot: [107, 81]}
  offhand: {rect: [121, 73, 26, 102], pivot: [138, 124]}
  offhand_drawn: {rect: [151, 73, 62, 96], pivot: [189, 121]}
