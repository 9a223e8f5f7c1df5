format: 1
id: yard
name: Yard

rooms:
  - { id: yard, size: [16, 10] }
  - { id: porch, size: [16, 10], doors: [{ at: [2, 0], to: lane }] }
  - { id: lane, size: [16, 10], doors: [{ at: [2, 0], to: porch }] }

entities:
  - { id: hero, hp: 60 }
  - { id: post, hp: 900, puppet: none }
  - { id: straw, hp: 1, puppet: none }
  - { id: ogre, role: brute, hp: 300, stats: { vigor: 6 } }
  - { id: flea, role: minion, hp: 14 }
  - { id: shield, hp: 900, puppet: guard }

encounters:
  - id: posts
    room: yard
    party: [{ entity: hero, at: [8, 5] }]
    enemies: [{ entity: post, at: [9.3, 5] }, { entity: post, at: [4, 8] }]
  - id: straw
    room: yard
    party: [{ entity: hero, at: [8, 5] }]
    enemies: [{ entity: straw, at: [9.3, 5] }]
  - id: ogre
    room: yard
    party: [{ entity: hero, at: [8, 5] }]
    enemies: [{ entity: ogre, at: [10, 5] }]
  - id: brawl
    room: yard
    party: [{ entity: hero, at: [8, 5] }]
    enemies: [{ entity: ogre, at: [11, 5] }, { entity: flea, at: [6, 5] }, { entity: flea, at: [8, 8] }]
  - id: straw-and-posts
    room: yard
    party: [{ entity: hero, at: [8, 5] }]
    enemies: [{ entity: straw, at: [9.1, 5] }, { entity: post, at: [8.5, 6.3] }, { entity: post, at: [3, 5] }]
  - id: porch
    room: porch
    party: [{ entity: hero, at: [2, 1] }]
    enemies: [{ entity: post, at: [15, 9] }]
  - id: porch-and-lane
    rooms: [porch, lane]
    party: [{ entity: hero, at: [2, 1] }]
    enemies: [{ entity: post, at: [15, 9] }]
  - id: guard
    room: yard
    party: [{ entity: hero, at: [8, 5] }]
    enemies: [{ entity: shield, at: [9.6, 5] }]

campaign:
  hero: hero
  companions: [flea]
  chapters: [{ encounter: straw, companions: 0 }, { encounter: ogre }]
