encounters:
  - id: main-street
    name: Welcoming committee
    goal: Brace against the knives, and send the bullets back.
    room: main-street
    music: desert
    district: perdition
    party: [{ entity: drifter, at: [3, 7] }]
    enemies:
      - { entity: knife-man, count: 2, at: [14, 6] }
      - { entity: outlaw, at: [17, 9] }
      - { entity: undertaker, at: [17, 2], delay_ticks: 480 }
      - { entity: knife-man, count: 2, at: [17, 2], delay_ticks: 900 }
      - { entity: outlaw, at: [17, 2], delay_ticks: 1080 }
      - { entity: undertaker, at: [17, 2], delay_ticks: 1500 }
      - { entity: knife-man, count: 2, at: [2, 4], delay_ticks: 1680 }
      - { entity: longhorn, at: [17, 2], delay_ticks: 1800 }
      - { entity: revenant, count: 2, at: [17, 9], delay_ticks: 1920 }
      - { entity: knife-man, count: 2, at: [2, 4], delay_ticks: 2100 }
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
      - { entity: undertaker, at: [17, 10], delay_ticks: 420 }
      - { entity: preacher, at: [10, 2], delay_ticks: 720 }
      - { entity: revenant, count: 2, at: [3, 10], delay_ticks: 1080 }
      - { entity: dust-spirit, count: 2, at: [17, 3], delay_ticks: 1320 }
      - { entity: undertaker, at: [3, 3], delay_ticks: 1620 }
      - { entity: revenant, count: 2, at: [10, 2], delay_ticks: 1800 }
    objective: { kind: survive, duration_ticks: 2700 }
    consequences:
      - text: The men you shot on Main Street were buried here this morning. One is up already.
        faction: gang
        reputation_at_most: -20
        reinforcements: [{ entity: revenant, at: [10, 2], delay_ticks: 300 }]
    talk:
      - { when: entrance, lines: [{ who: drifter, text: Don't get up. }] }
  - id: silver-mine
    name: The ballot box
    goal: The shafts are deep, and the prospector is careless.
    room: silver-mine
    music: desert
    party: [{ entity: drifter, at: [8, 6.5] }]
    enemies:
      - { entity: revenant, count: 2, at: [12, 6] }
      - { entity: prospector, at: [18, 9] }
      - { entity: undertaker, at: [17, 2], delay_ticks: 540 }
      - { entity: longhorn, at: [3, 10.4], delay_ticks: 900 }
      - { entity: prospector, at: [3, 2.4], delay_ticks: 1200 }
      - { entity: undertaker, at: [17, 2], delay_ticks: 1500 }
      - { entity: revenant, count: 2, at: [17, 2], delay_ticks: 1680 }
      - { entity: longhorn, at: [3, 10.4], delay_ticks: 1800 }
      - { entity: knife-man, count: 2, at: [3, 2.4], delay_ticks: 1980 }
      - { entity: undertaker, at: [17, 2], delay_ticks: 2040 }
      - { entity: revenant, at: [17, 10], delay_ticks: 2160 }
  - id: dry-gulch
    name: Dry Gulch
    goal: Stay out of the dust, and stand firm against the herd.
    room: dry-gulch
    music: desert
    party: [{ entity: drifter, at: [3, 6] }]
    enemies:
      - { entity: dust-spirit, count: 2, at: [13, 6] }
      - { entity: longhorn, at: [17, 3], delay_ticks: 600 }
      - { entity: preacher, at: [17, 3], delay_ticks: 900 }
      - { entity: undertaker, at: [17, 3], delay_ticks: 1080 }
      - { entity: revenant, count: 2, at: [3, 9], delay_ticks: 1260 }
      - { entity: dust-spirit, at: [17, 3], delay_ticks: 1680 }
      - { entity: revenant, at: [17, 3], delay_ticks: 1800 }
      - { entity: undertaker, at: [3, 9], delay_ticks: 1920 }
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
    talk:
      - { when: phase, phase: 1, about: marshal, lines: [{ who: drifter, text: That one's voted twice. I can see both halves. }] }
