size: [28, 64]
rig: humanoid
tips: {weapon: [0, -44]}
parts:
  weapon: {rect: [2, 2, 24, 60], pivot: [14, 50]}
