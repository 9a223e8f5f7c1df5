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
      - { entity: shaman, at: [17, 5], delay_ticks: 720 } # a later wave
      - { entity: goblin, count: 2, at: [17, 8], delay_ticks: 780 }
      - { entity: goblin, at: [6.4, 2], delay_ticks: 1320 }
  - id: barrow
    name: The barrow
    goal: They will not run. Do not get surrounded.
    room: barrow
    music: meadow
    party: [{ entity: ranger, at: [10, 7] }]
    enemies:
      - { entity: skeleton, at: [3, 4] }
      - { entity: skeleton, at: [17, 4] }
      - { entity: skeleton, count: 3, at: [10, 2], delay_ticks: 540 }
  - id: ford
    name: The troll's ford
    goal: Guard the stone, dodge the stomp.
    room: ford
    music: meadow
    party: [{ entity: ranger, at: [3, 6] }]
    enemies:
      - { entity: troll, at: [13, 6] }
      - { entity: goblin, count: 2, at: [17, 3], delay_ticks: 600 }
