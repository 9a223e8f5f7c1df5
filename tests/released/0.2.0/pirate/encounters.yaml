encounters:
  - id: tide-flats
    name: Low tide
    goal: Sweep up the fleas. Put the boot into the crabs.
    room: tide-flats
    music: sea
    party: [{ entity: captain, at: [3, 5] }]
    enemies:
      - { entity: sand-flea, count: 4, at: [12, 5] }
      - { entity: reef-crab, at: [16, 7] }
      - { entity: sand-flea, count: 4, at: [17, 3], delay_ticks: 540 }
      - { entity: reef-crab, at: [17, 8], delay_ticks: 780 }
      - { entity: sand-flea, count: 4, at: [3, 3], delay_ticks: 1080 }
  - id: boarding
    name: Permission to board
    goal: Keep your feet. Every shove goes twice as far.
    room: main-deck
    music: sea
    party: [{ entity: captain, at: [3, 7] }]
    enemies:
      - { entity: mutineer, count: 2, at: [13, 7] }
      - { entity: deckhand, at: [17, 4] }
      - { entity: bosun, at: [17, 2], delay_ticks: 540 }
      - { entity: mutineer, count: 2, at: [17, 2], delay_ticks: 840 }
      - { entity: deckhand, at: [17, 2], delay_ticks: 900 }
  - id: below-decks
    name: The long way aft
    goal: Reach the chart room. They will follow.
    hint: A door opens only just after a {disengage}.
    rooms: [hold, gun-deck, galley, chart-room]
    music: sea
    party: [{ entity: captain, at: [3, 7] }]
    enemies:
      - { entity: bosun, at: [12, 6] }
      - { entity: mutineer, at: [15, 8] }
      - { entity: mutineer, count: 2, room: gun-deck, at: [12, 6] }
      - { entity: deckhand, room: gun-deck, at: [16, 9] }
      - { entity: bosun, room: galley, at: [12, 6] }
      - { entity: reef-crab, room: galley, at: [15, 8] }
    objective: { kind: reach, room: chart-room }
  - id: dread-captain
    name: Dread Captain Sprat
    kind: boss
    goal: Get the hat.
    room: quarterdeck
    music: sea
    party: [{ entity: captain, at: [4, 6] }]
    enemies: [{ entity: dread-captain, at: [14, 6] }]

campaign:
  chapters:
    - encounter: tide-flats
      before: They left you on a sandbar. At low tide it reaches all the way to the ship.
    - encounter: boarding
      before: You climb the anchor chain. Nobody has swabbed anything.
    - encounter: below-decks
      before: Sprat has barred the quarterdeck. There is a hatch in the chart room that he never found.
    - encounter: dread-captain
      before: He has had it taken in.
  ending: [It no longer fits. You wear it anyway.]
