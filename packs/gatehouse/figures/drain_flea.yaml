size: [200, 69]
rig: crawler
styles: []
scale: 0.95
height: 44
shadow: 27
sockets: {neck: [8, -1], near_front: [6, 6], near_mid: [0, 7], near_hind: [-7, 5], far_front: [2, 2], far_hind: [-6, 0]}
death: curl
parts:
  body: {rect: [2, 2, 49, 46], pivot: [37, 31]}
  head: {rect: [53, 2, 46, 40], pivot: [69, 33]}
  leg_front: {rect: [183, 2, 15, 18], pivot: [187, 6]}
  leg_mid: {rect: [2, 50, 11, 17], pivot: [7, 54]}
  leg_hind: {rect: [101, 2, 28, 33], pivot: [125, 20]}
  far_leg_front: {rect: [158, 2, 23, 21], pivot: [162, 6]}
  far_leg_hind: {rect: [131, 2, 25, 22], pivot: [152, 6]}
