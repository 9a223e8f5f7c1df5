size: [172, 41]
rig: crawler
styles: []
scale: 0.95
height: 34
shadow: 24
sockets: {neck: [8, -1], near_front: [6, 6], near_mid: [0, 7], near_hind: [-7, 5], far_front: [2, 2], far_hind: [-6, 0]}
death: curl
parts:
  body: {rect: [2, 2, 38, 37], pivot: [28, 27]}
  head: {rect: [42, 2, 25, 22], pivot: [48, 11]}
  leg_front: {rect: [142, 2, 15, 18], pivot: [146, 6]}
  leg_mid: {rect: [159, 2, 11, 17], pivot: [164, 6]}
  leg_hind: {rect: [121, 2, 19, 19], pivot: [136, 6]}
  far_leg_front: {rect: [96, 2, 23, 21], pivot: [100, 6]}
  far_leg_hind: {rect: [69, 2, 25, 22], pivot: [90, 6]}
