size: [24, 52]
rig: humanoid
styles: [short_blade]
swings: [jab, rise, thrust, slash]
tips: {weapon: [1, -29]}
parts:
  weapon: {rect: [2, 2, 20, 48], pivot: [12, 36]}
