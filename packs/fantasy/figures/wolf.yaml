size: [260, 46]
rig: crawler
styles: []
scale: 1.2
stride: 1
height: 60
shadow: 32
sockets: {neck: [17, -19], near_front: [12, -8], near_hind: [-19, -8], far_front: [18, -9], far_hind: [-13, -9]}
death: crumple
parts:
  body: {rect: [2, 2, 82, 42], pivot: [56, 40]}
  head: {rect: [88, 2, 41, 37], pivot: [97, 28]}
  leg_front: {rect: [133, 2, 23, 37], pivot: [143, 11]}
  leg_hind: {rect: [160, 2, 27, 39], pivot: [172, 13]}
  far_leg_front: {rect: [191, 2, 21, 36], pivot: [200, 10]}
  far_leg_hind: {rect: [216, 2, 25, 38], pivot: [227, 12]}
