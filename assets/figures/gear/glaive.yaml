size: [34, 130]
rig: humanoid
styles: [polearm]
swings: [sweep, thrust, rise, chop]
tips: {weapon: [2, -82]}
parts:
  weapon: {rect: [2, 2, 30, 126], pivot: [17, 89]}
