encounters:
  - id: gallery
    music: ramparts
    name: The shooting gallery
    goal: Strike the pikes as they set, and send the arrows back.
    room: gallery
    district: upper-ward
    party: [{ entity: hero, at: [2.5, 6] }, { entity: bram, at: [3, 8] }]
    enemies:
      - { entity: pikeman, at: [11, 4] }
      - { entity: pikeman, at: [11, 8] }
      - { entity: archer, at: [17, 3] }
      - { entity: archer, at: [17, 9] }
      - { entity: sergeant, at: [17, 2], delay_ticks: 600 }
      - { entity: archer, count: 2, at: [2, 3], delay_ticks: 840 }
      - { entity: archer, at: [17, 2], delay_ticks: 1320 }
      - { entity: sergeant, at: [17, 2], delay_ticks: 1440 }
      - { entity: fencer, at: [17, 2], delay_ticks: 1500 }
    consequences:
      - text: The Watch has heard what became of Gristle. Its hands are shaking.
        faction: watch
        reputation_at_most: -25
        morale: -15
    talk:
      - { when: entrance, lines: [{ who: hero, text: "Feet together, Perkin. I have told you." }] }

  - id: cistern
    music: undercroft
    name: Bad air
    goal: Mind the floor, and silence the hexers.
    room: cistern
    district: undercroft
    party: [{ entity: hero, at: [2.5, 6] }]
    enemies:
      - { entity: fortune-teller, at: [16, 6] }
      - { entity: drain-flea, count: 3, at: [12, 6] }
      - { entity: drain-flea, count: 2, at: [17, 2], delay_ticks: 540 }
      - { entity: brood-flea, at: [17, 2], delay_ticks: 540 }
      - { entity: sergeant, at: [17, 2], delay_ticks: 840 }
      - { entity: hexer, at: [17, 2], delay_ticks: 960 }
      - { entity: drain-flea, count: 3, at: [2, 3], delay_ticks: 1260 }
      - { entity: sergeant, at: [17, 2], delay_ticks: 1500 }

  - id: postern
    music: ramparts
    name: Out the back
    goal: Get out alive. Pull the lever, disengage, and run for the shrine.
    hint: With foes on you, press {disengage} to break away, then hurry to a door and press {interact}.
    rooms: [barracks, spike-walk, armory, wayside]
    district: upper-ward
    party: [{ entity: hero, at: [2, 5] }]
    enemies:
      - { entity: archer, count: 2, at: [18, 4] }
      - { entity: pikeman, at: [2, 9] }
      - { entity: sergeant, at: [8, 3] }
      - { entity: drain-flea, at: [12, 9] }
      - { entity: archer, count: 2, room: spike-walk, at: [3, 10] }
      - { entity: archer, count: 2, room: spike-walk, at: [27, 10] }
      - { entity: fencer, room: spike-walk, at: [17, 10] }
      - { entity: archer, count: 3, room: armory, at: [17, 10] }
      - { entity: drain-flea, room: armory, at: [11, 9] }
      - { entity: fencer, room: armory, at: [18, 4] }
    party_statuses: [out-of-breath]
    enemy_statuses: [roused]
    objective: { kind: reach, room: wayside }
    talk:
      - { when: entrance, lines: [{ who: hero, text: As you were. Please. }] }

  - id: seconds
    music: ramparts
    name: A matter of honour
    goal: Every blade wants to be behind you. Brace, with the drop behind them.
    room: terrace
    district: upper-ward
    party: [{ entity: hero, at: [7.5, 6.5] }]
    enemies:
      - { entity: fencer, at: [12.5, 4] }
      - { entity: fencer, at: [12.5, 9] }
      - { entity: fencer, count: 2, at: [6.5, 2], delay_ticks: 600 }
      - { entity: sergeant, at: [12.5, 2], delay_ticks: 1020 }
      - { entity: fencer, count: 2, at: [12.5, 2], delay_ticks: 1380 }
      - { entity: sergeant, at: [6.5, 2], delay_ticks: 1800 }
    consequences:
      - text: The upper ward is lawless now. A cutpurse has come for the losers' boots.
        safety_at_most: 70
        reinforcements: [{ entity: cutpurse, at: [2, 2], delay_ticks: 300 }]

  - id: horde
    music: ramparts
    name: The granary
    kind: horde
    goal: A hundred and fifty. Keep your back to something, and kick the braziers.
    room: granary
    district: undercroft
    party: [{ entity: hero, at: [4, 8] }]
    enemies:
      - { entity: mite, count: 50, at: [15, 4] }
      - { entity: mite, count: 50, at: [15, 12] }
      - { entity: mite, count: 46, at: [22, 8] }
      - { entity: drain-flea, count: 2, at: [22, 3] }
      - { entity: brood-flea, count: 2, at: [22, 13] }
      - { entity: drain-flea, count: 4, at: [22, 3], delay_ticks: 840 }
      - { entity: drain-flea, count: 4, at: [4, 2], delay_ticks: 1380 }
    talk:
      - when: entrance
        lines:
          - { who: hero, text: Don't count them. }
          - { who: wren, text: A hundred and fifty. }
          - { who: bram, text: She said don't. }

  - id: throne
    music: ramparts
    name: The Antler King
    kind: boss
    goal: Evict him.
    rooms: [throne-room, stairhead]
    district: upper-ward
    party: [{ entity: hero, at: [4, 7] }]
    enemies: [{ entity: antler-king, at: [13, 5] }, { entity: bandit, at: [15, 8] }]
    consequences:
      - text: The Tollmen have had enough of you. The king's hired axe has gone home.
        faction: tollmen
        reputation_at_most: -70
        absent: [bandit]
      - text: The Court is on its guard, and has posted an archer.
        faction: court
        alert_at_least: 25
        reinforcements: [{ entity: archer, at: [18, 10] }]
    talk:
      - { when: phase, phase: 1, about: antler-king, lines: [{ who: bram, text: That's my shield he's hiding behind. I made that. }] }
      - { when: phase, phase: 3, about: antler-king, lines: [{ who: hero, text: Not the ledgers! }] }
      - { when: wounded, lines: [{ who: wren, text: "Stay in my light, Ysolde." }] }
