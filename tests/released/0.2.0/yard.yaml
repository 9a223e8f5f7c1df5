format: 1
id: yard
name: Yard

entities:
  - id: hero
    hp: 42
  - id: bandit
    hp: 28
  - id: ogre
    role: brute
    tags: [feral]
    hp: 45
    stats: { vigor: 7, instinct: 5, will: 5 }

encounters:
  - id: brawl
    party: [hero]
    enemies: [ogre, bandit]
