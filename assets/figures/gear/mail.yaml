size: [98, 60]
rig: humanoid
parts:
  armor: {rect: [2, 2, 42, 56], pivot: [23, 36]}
  arm_upper: {rect: [48, 2, 16, 29], pivot: [56, 10]}
  pauldron: {rect: [68, 2, 28, 29], pivot: [82, 16]}
