# Two sides large enough to be indexed in a grid, with bodies of several sizes.
format: 1
id: crowds
name: Crowds

entities:
  - { id: hero, hp: 200 }
  - { id: soldier, hp: 12 }
  - { id: rat, role: minion, hp: 6, radius: 0.2 }
  - { id: ogre, role: brute, hp: 20, radius: 0.8 }

encounters:
  - id: melee
    kind: horde
    party: [hero, { entity: soldier, count: 22 }, { entity: ogre, count: 2 }]
    enemies: [{ entity: rat, count: 24 }, { entity: ogre, count: 3 }]
