size: [46, 60]
rig: humanoid
parts:
  armor: {rect: [2, 2, 42, 56], pivot: [23, 36]}
