size: [78, 60]
rig: humanoid
parts:
  armor: {rect: [2, 2, 42, 56], pivot: [23, 36]}
  pauldron: {rect: [48, 2, 28, 29], pivot: [62, 16]}
