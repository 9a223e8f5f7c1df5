size: [20, 73]
rig: humanoid
styles: [fencing]
tips: {weapon: [0, -50]}
parts:
  weapon: {rect: [2, 2, 16, 69], pivot: [10, 56]}
