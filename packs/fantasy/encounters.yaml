# The first of the party is the player. A place is [x, y] in metres from the room's top left corner.
encounters:
  - id: ambush
    name: A poor ambush
    goal: Thin the pack before the rest arrive.
    room: camp
    music: meadow
    party: [{ entity: ranger, at: [4, 7] }]
    enemies:
      - { entity: goblin, count: 3, at: [14, 6] }
      - { entity: shaman, at: [17, 5], delay_ticks: 600 } # a later wave
      - { entity: goblin, count: 3, at: [17, 8], delay_ticks: 600 }
      - { entity: wolf, at: [6.4, 2], delay_ticks: 1080 }
      - { entity: poacher, at: [17, 8], delay_ticks: 1080 }
      - { entity: skeleton, at: [6.4, 2], delay_ticks: 1500 }
      - { entity: goblin, count: 2, at: [17, 8], delay_ticks: 1500 }
      - { entity: toadstool, count: 2, at: [6.4, 2], delay_ticks: 1800 }
    talk:
      - { when: entrance, lines: [{ who: ranger, text: I can see you. That bush has ears on. }] }
  - id: barrow
    name: The barrow
    goal: They will not run. Go round their shields.
    room: barrow
    music: meadow
    party: [{ entity: ranger, at: [10, 7] }]
    enemies:
      - { entity: skeleton, at: [3, 4] }
      - { entity: toadstool, at: [17, 4] }
      - { entity: skeleton, at: [10, 2], delay_ticks: 600 }
      - { entity: toadstool, count: 2, at: [4, 10], delay_ticks: 1080 }
      - { entity: goblin, count: 2, at: [17, 10], delay_ticks: 1320 }
      - { entity: skeleton, count: 2, at: [10, 2], delay_ticks: 1680 }
      - { entity: wolf, at: [17, 10], delay_ticks: 1800 }
    loot: [{ weapon: longsword }]
  - id: ford
    name: The troll's ford
    goal: Brace against the shove, and step out of the stomp.
    room: ford
    music: meadow
    party: [{ entity: ranger, at: [3, 6] }]
    enemies:
      - { entity: troll, at: [13, 6] }
      - { entity: goblin, count: 3, at: [17, 3], delay_ticks: 360 }
      - { entity: shaman, at: [17, 3], delay_ticks: 720 }
      - { entity: toadstool, count: 2, at: [2, 5], delay_ticks: 1080 }
      - { entity: skeleton, at: [17, 3], delay_ticks: 1500 }
      - { entity: goblin, count: 2, at: [17, 3], delay_ticks: 1500 }
      - { entity: troll, at: [2, 5], delay_ticks: 1920 }
    talk:
      - when: entrance
        about: troll
        lines:
          - { who: troll, text: Read the stone. }
          - { who: ranger, text: It says TROL. }
  - id: wolf-run
    name: The wolf run
    goal: Stand firm with the drop behind them.
    room: ravine
    music: meadow
    party: [{ entity: ranger, at: [9, 6] }]
    enemies:
      - { entity: wolf, count: 2, at: [17, 8] }
      - { entity: poacher, at: [18, 3], delay_ticks: 300 }
      - { entity: skeleton, at: [2, 3], delay_ticks: 600 }
      - { entity: toadstool, count: 2, at: [17, 2], delay_ticks: 1080 }
      - { entity: wolf, count: 2, at: [2, 3], delay_ticks: 1500 }
      - { entity: skeleton, at: [17, 2], delay_ticks: 1680 }
      - { entity: toadstool, count: 2, at: [2, 3], delay_ticks: 1920 }
      - { entity: troll, at: [17, 2], delay_ticks: 2100 }
  - id: landlord
    name: The Landlord
    kind: boss
    goal: The rent is due. Pay in arrows.
    room: heartwood
    music: meadow
    party: [{ entity: ranger, at: [4, 7] }]
    enemies: [{ entity: landlord, at: [14, 6] }]
    talk:
      - { when: entrance, about: landlord, lines: [{ who: ranger, text: I'd like to report some rot. }] }
      - { when: death, about: landlord, lines: [{ who: ranger, text: Good. I've been sleeping in a ditch. }] }
