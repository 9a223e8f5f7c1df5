size: [181, 54]
rig: crawler
styles: []
scale: 0.95
height: 48
shadow: 28
sockets: {neck: [8, -1], near_front: [6, 6], near_mid: [0, 7], near_hind: [-7, 5], far_front: [2, 2], far_hind: [-6, 0]}
death: curl
parts:
  body: {rect: [2, 2, 49, 50], pivot: [38, 39]}
  head: {rect: [53, 2, 23, 32], pivot: [57, 18]}
  leg_front: {rect: [151, 2, 15, 18], pivot: [155, 6]}
  leg_mid: {rect: [168, 2, 11, 17], pivot: [173, 6]}
  leg_hind: {rect: [130, 2, 19, 19], pivot: [145, 6]}
  far_leg_front: {rect: [105, 2, 23, 21], pivot: [109, 6]}
  far_leg_hind: {rect: [78, 2, 25, 22], pivot: [99, 6]}
