size: [260, 58]
rig: crawler
styles: []
scale: 1.95
stride: 1
height: 62
shadow: 32
sockets: {neck: [17, -19], near_front: [12, -8], near_hind: [-19, -8], far_front: [18, -9], far_hind: [-13, -9]}
death: crumple
parts:
  body: {rect: [2, 2, 72, 52], pivot: [44, 46]}
  head: {rect: [78, 2, 68, 54], pivot: [105, 35]}
  leg_front: {rect: [150, 2, 23, 37], pivot: [160, 11]}
  leg_hind: {rect: [177, 2, 27, 39], pivot: [189, 13]}
  far_leg_front: {rect: [208, 2, 21, 36], pivot: [217, 10]}
  far_leg_hind: {rect: [233, 2, 25, 38], pivot: [244, 12]}
