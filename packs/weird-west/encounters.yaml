encounters:
  - id: main-street
    name: Welcoming committee
    goal: Shoot the knives, and guard the bullets.
    room: main-street
    music: desert
    district: perdition
    party: [{ entity: drifter, at: [3, 7] }]
    enemies:
      - { entity: knife-man, count: 2, at: [14, 6] }
      - { entity: outlaw, at: [17, 9] }
      - { entity: knife-man, count: 2, at: [17, 2], delay_ticks: 480 }
      - { entity: outlaw, at: [17, 2], delay_ticks: 720 }
      - { entity: knife-man, count: 3, at: [17, 2], delay_ticks: 1020 }
  - id: boot-hill
    name: Boot Hill
    goal: Last until sunup.
    room: boot-hill
    music: desert
    district: perdition
    party: [{ entity: drifter, at: [10, 7] }]
    enemies:
      - { entity: revenant, at: [3, 3] }
      - { entity: revenant, at: [17, 3] }
      - { entity: revenant, count: 2, at: [16, 10], delay_ticks: 600 }
      - { entity: revenant, count: 2, at: [3, 10], delay_ticks: 1200 }
      - { entity: revenant, count: 3, at: [10, 2], delay_ticks: 1800 }
    objective: { kind: survive, duration_ticks: 2400 }
    consequences:
      - text: The men you shot on Main Street were buried here this morning. One is up already.
        faction: gang
        reputation_at_most: -20
        reinforcements: [{ entity: revenant, at: [10, 2], delay_ticks: 300 }]
  - id: dry-gulch
    name: Dry Gulch
    goal: Stay out of the dust, or you will not hit a thing.
    room: dry-gulch
    music: desert
    party: [{ entity: drifter, at: [3, 6] }]
    enemies:
      - { entity: dust-spirit, count: 2, at: [15, 6] }
      - { entity: dust-spirit, count: 2, at: [17, 3], delay_ticks: 840 }
  - id: marshal
    name: Marshal Graves
    kind: boss
    goal: Third time is the charm.
    room: saloon
    music: desert
    district: perdition
    party: [{ entity: drifter, at: [4, 7] }]
    enemies: [{ entity: marshal, at: [15, 6] }, { entity: knife-man, at: [13, 9] }]
    consequences:
      - { text: What is left of the gang has left town., faction: gang, reputation_at_most: -40, absent: [knife-man] }
