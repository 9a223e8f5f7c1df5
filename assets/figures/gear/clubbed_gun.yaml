size: [32, 48]
rig: humanoid
swings: [chop, rise, jab]
tips: {weapon: [4, -26]}
parts:
  weapon: {rect: [2, 2, 28, 44], pivot: [12, 35]}
