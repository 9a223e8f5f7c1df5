encounters:
  - id: tide-flats
    name: Low tide
    goal: Sweep up the fleas, and go round the crabs.
    room: tide-flats
    music: sea
    party: [{ entity: captain, at: [3, 5] }]
    enemies:
      - { entity: sand-flea, count: 4, at: [12, 5] }
      - { entity: reef-crab, at: [16, 7] }
      - { entity: sand-flea, count: 4, at: [17, 3], delay_ticks: 600 }
      - { entity: reef-crab, at: [17, 8], delay_ticks: 660 }
      - { entity: harpooner, at: [18, 4], delay_ticks: 1080 }
      - { entity: sand-flea, count: 4, at: [3, 3], delay_ticks: 1200 }
      - { entity: mutineer, count: 3, at: [17, 3], delay_ticks: 1560 }
      - { entity: reef-crab, at: [4, 8], delay_ticks: 1620 }
  - id: shore-leave
    name: Shore leave
    goal: There is sea on both sides. Introduce them to it.
    room: jetty
    music: sea
    party: [{ entity: captain, at: [10, 8] }]
    enemies:
      - { entity: mutineer, count: 3, at: [13, 3] }
      - { entity: cook, at: [6, 2.6] }
      - { entity: bosun, at: [17, 2], delay_ticks: 540 }
      - { entity: reef-crab, at: [10, 11], delay_ticks: 420 }
      - { entity: mutineer, count: 2, at: [17, 2], delay_ticks: 1200 }
      - { entity: harpooner, at: [3, 2.6], delay_ticks: 1080 }
      - { entity: reef-crab, at: [10, 11], delay_ticks: 1260 }
      - { entity: cook, at: [17, 2], delay_ticks: 1320 }
      - { entity: bosun, at: [3, 2.6], delay_ticks: 1440 }
  - id: boarding
    name: Permission to board
    goal: Keep your feet. Every shove goes twice as far.
    room: main-deck
    music: sea
    party: [{ entity: captain, at: [3, 7] }]
    enemies:
      - { entity: mutineer, count: 3, at: [13, 7] }
      - { entity: deckhand, at: [18, 5] }
      - { entity: bosun, at: [17, 2], delay_ticks: 480 }
      - { entity: mutineer, count: 3, at: [17, 2], delay_ticks: 900 }
      - { entity: powder-monkey, at: [17, 2], delay_ticks: 960 }
      - { entity: reef-crab, at: [6, 9], delay_ticks: 1140 }
      - { entity: bosun, at: [17, 2], delay_ticks: 1260 }
      - { entity: mutineer, count: 3, at: [3, 4], delay_ticks: 1440 }
      - { entity: deckhand, at: [17, 2], delay_ticks: 1440 }
      - { entity: powder-monkey, at: [3, 4], delay_ticks: 1560 }
      - { entity: reef-crab, at: [12, 9], delay_ticks: 1800 }
  - id: powder-room
    name: No smoking
    goal: Let the powder monkeys do the work.
    room: magazine
    music: sea
    party: [{ entity: captain, at: [8, 7] }]
    enemies:
      - { entity: powder-monkey, count: 2, at: [17, 5] }
      - { entity: reef-crab, at: [13, 5] }
      - { entity: cook, at: [17, 2], delay_ticks: 480 }
      - { entity: powder-monkey, count: 2, at: [17, 2], delay_ticks: 660 }
      - { entity: bosun, at: [3, 2], delay_ticks: 780 }
      - { entity: powder-monkey, count: 2, at: [3, 2], delay_ticks: 1200 }
      - { entity: reef-crab, at: [17, 2], delay_ticks: 1260 }
      - { entity: mutineer, count: 3, at: [17, 2], delay_ticks: 1560 }
    talk:
      - { when: entrance, lines: [{ who: captain, text: "Who left a candle in here?" }] }
  - id: below-decks
    name: The long way aft
    goal: Reach the chart room. They will follow.
    hint: With foes on you, press {disengage} to break away, then hurry to a door and press {interact}.
    rooms: [hold, gun-deck, galley, chart-room]
    music: sea
    party: [{ entity: captain, at: [3, 7] }]
    enemies:
      - { entity: harpooner, at: [16, 9] }
      - { entity: harpooner, at: [18, 6] }
      - { entity: deckhand, at: [15, 2.6] }
      - { entity: powder-monkey, room: gun-deck, at: [14, 4] }
      - { entity: harpooner, room: gun-deck, at: [16, 8] }
      - { entity: harpooner, room: gun-deck, at: [12, 9] }
      - { entity: deckhand, room: gun-deck, at: [18, 4] }
      - { entity: deckhand, room: galley, at: [18, 6] }
      - { entity: reef-crab, room: galley, at: [16, 3] }
      - { entity: harpooner, room: galley, at: [17, 9] }
      - { entity: mutineer, room: galley, at: [12, 6] }
      - { entity: harpooner, room: galley, at: [12, 3] }
      - { entity: powder-monkey, room: galley, at: [15, 10] }
    objective: { kind: reach, room: chart-room }
  - id: dread-captain
    name: Dread Captain Sprat
    kind: boss
    goal: Get the hat.
    room: quarterdeck
    music: sea
    party: [{ entity: captain, at: [4, 6] }]
    enemies: [{ entity: dread-captain, at: [14, 6] }]
    talk:
      - { when: phase, phase: 2, about: dread-captain, lines: [{ who: captain, text: "Broadside, Sprat. It's called a broadside." }] }

campaign:
  chapters:
    - encounter: tide-flats
      before: They left you on a sandbar. At low tide it reaches all the way to the harbour.
    - encounter: shore-leave
      before:
        - Half your crew is ashore, drinking to your memory with your money.
        - { who: bosun, text: Captain! We was just saying how you'd have wanted this. }
        - { who: captain, text: "Whose idea, Bosun?" }
        - { who: bosun, text: "Well, he had the hat on. What was we to do?" }
    - encounter: boarding
      before: You climb the anchor chain. Nobody has swabbed anything.
    - encounter: powder-room
      before: The only hatch that is not locked has a skull painted on it.
    - encounter: below-decks
      before: Sprat has barred the quarterdeck. There is a hatch in the chart room that he never found.
    - encounter: dread-captain
      before:
        - He has had it taken in.
        - { who: dread-captain, text: Six years I peeled your potatoes. You never once asked what I thought. }
        - { who: captain, text: "What do you think, Sprat?" }
        - { who: dread-captain, text: I... hadn't got that far. }
        - { who: captain, text: Hat. }
  talents:
    - { id: sea-legs, icon: maneuver_second_wind, modifiers: [{ of: stamina_return, percent: 125 }] }
    - { id: dirty-trick, icon: action_reposition, modifiers: [{ of: damage_dealt, add: 3, if: { blow: [outflank, outflank_guard] } }] }
    - { id: weather-eye, icon: maneuver_calculated_action, modifiers: [{ of: read_window, add: 2 }] }
    - { id: quarterdeck-voice, icon: maneuver_taunt, modifiers: [{ of: morale_dealt, percent: 115 }] }
  ending:
    - It no longer fits. You wear it anyway.
    - { who: bosun, text: "Orders, Captain?" }
    - { who: captain, text: Swab everything. And somebody teach that boy to read a chart. }
