size: [193, 45]
rig: crawler
styles: []
scale: 0.95
height: 40
shadow: 26
sockets: {neck: [8, -1], near_front: [6, 6], near_mid: [0, 7], near_hind: [-7, 5], far_front: [2, 2], far_hind: [-6, 0]}
death: curl
parts:
  body: {rect: [38, 2, 50, 39], pivot: [74, 23]}
  head: {rect: [2, 2, 34, 41], pivot: [6, 33]}
  leg_front: {rect: [163, 2, 15, 18], pivot: [167, 6]}
  leg_mid: {rect: [180, 2, 11, 17], pivot: [185, 6]}
  leg_hind: {rect: [142, 2, 19, 19], pivot: [157, 6]}
  far_leg_front: {rect: [117, 2, 23, 21], pivot: [121, 6]}
  far_leg_hind: {rect: [90, 2, 25, 22], pivot: [111, 6]}
