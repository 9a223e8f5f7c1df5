size: [48, 90]
rig: humanoid
styles: [two_handed]
swings: [chop, sweep, slash]
tips: {weapon: [0, -52]}
parts:
  weapon: {rect: [2, 2, 44, 86], pivot: [24, 66]}
