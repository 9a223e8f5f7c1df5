size: [197, 152]
rig: humanoid
styles: [staff, robe]
scale: 0.94
stride: 1
height: 108
shadow: 32
lengths: {arm_upper: 14, arm_fore: 13, leg_thigh: 17, leg_shin: 17}
sockets: {neck: [2, -28], nape: [-3, -26], waist: [0, -6], shoulder_near: [-9, -22], shoulder_far: [8, -23], hip_near: [-4.5, 0], hip_far: [4.5, 0]}
tips: {offhand: [0, -52]}
holds: healer
parts:
  head: {rect: [36, 2, 38, 60], pivot: [55, 53]}
  torso: {rect: [123, 2, 38, 37], pivot: [142, 36]}
  skirt: {rect: [76, 2, 45, 54], pivot: [99, 11]}
  offhand: {rect: [2, 2, 32, 119], pivot: [18, 75]}
  arm_upper: {rect: [2, 123, 14, 27], pivot: [9, 130]}
  arm_fore: {rect: [18, 123, 14, 24], pivot: [25, 129]}
  hand: {rect: [34, 123, 14, 14], pivot: [41, 130]}
  leg_thigh: {rect: [163, 2, 16, 30], pivot: [171, 9]}
  leg_shin: {rect: [181, 2, 14, 28], pivot: [188, 8]}
  foot: {rect: [50, 123, 21, 13], pivot: [57, 129]}
