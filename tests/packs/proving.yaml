# Fights for the tests of replays and co-op. Nobody in `marathon` can fall or flee within ten minutes.
format: 1
id: proving
name: Proving Ground

biases: [{ id: steadfast, never_flees: true }]

entities:
  - { id: hero, hp: 100000 }
  - { id: shield, role: bodyguard, hp: 100000 }
  - { id: squire, hp: 100000 }
  - { id: ogre, role: brute, hp: 100000, tags: [steadfast] }
  - { id: fencer, role: skirmisher, hp: 100000, tags: [steadfast] }
  - { id: soldier, hp: 100000, tags: [steadfast] }
  - id: king
    role: boss
    hp: 150
    phases:
      - { name: Temper, below_percent: 60, bend: haste, amount: 30 }

encounters:
  - id: marathon
    party: [hero, shield, { entity: squire, count: 2 }]
    enemies: [ogre, fencer, { entity: soldier, count: 2 }]
  - id: duel
    party: [hero]
    enemies: [soldier]
  - id: throne
    party: [hero, shield]
    enemies: [king, soldier]
  - id: regicide
    party: [hero]
    enemies: [king]
