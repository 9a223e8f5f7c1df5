# In the campaign's order. Each asks one question, and its goal says which.
encounters:
  - id: cellar
    name: Three fleas
    goal: Clear the cellar.
    hint: "{attack} once and you keep swinging. {guard} just as a bite lands."
    room: cellar
    party: [{ entity: hero, at: [4, 7] }]
    enemies:
      - { entity: flea, at: [12, 6] }
      - { entity: flea, at: [17, 3] }
      - { entity: flea, at: [18, 10] }

  - id: doorman
    name: The doorman
    goal: Guard the club. Leave the slam.
    hint: Amber can be guarded with {guard}. Red cannot, so {reposition} clear.
    room: lodge
    district: lower-ward
    party: [{ entity: hero, at: [5, 7] }]
    enemies: [{ entity: ogre, at: [14, 6] }]

  - id: chapel
    name: Vespers
    goal: Reach the healer.
    room: chapel
    district: lower-ward
    party: [{ entity: hero, at: [3, 6.5] }]
    enemies: [{ entity: sentinel, at: [11, 6] }, { entity: chaplain, at: [16.5, 5] }]

  - id: toll
    name: The toll
    goal: Break their nerve. Nobody here is paid enough to die.
    room: toll-hall
    district: lower-ward
    party: [{ entity: hero, at: [3, 7] }]
    enemies:
      - { entity: bandit, at: [12, 6] }
      - { entity: cutpurse, count: 2, at: [15, 7] }
      - { entity: bandit, at: [17, 2], delay_ticks: 600 }
      - { entity: cutpurse, count: 3, at: [17, 3], delay_ticks: 720 }

  - id: bridge
    name: Hold the bridge
    goal: Hold out until the portcullis is down.
    room: bridge
    district: lower-ward
    party: [{ entity: hero, at: [11.5, 6] }, { entity: bram, at: [9.5, 6.5] }]
    enemies:
      - { entity: bandit, count: 2, at: [18, 5] }
      - { entity: archer, at: [18.5, 10] }
      - { entity: cutpurse, count: 2, at: [18, 2], delay_ticks: 420 }
      - { entity: bandit, count: 2, at: [18, 2], delay_ticks: 900 }
      - { entity: pikeman, count: 2, at: [18, 2], delay_ticks: 1400 }
      - { entity: ogre, at: [18, 2], delay_ticks: 1900 }
    objective: { kind: survive, duration_ticks: 2700 }
    consequences:
      - text: The Tollmen have counted their dead, and sent more.
        faction: tollmen
        alert_at_least: 30
        reinforcements: [{ entity: cutpurse, count: 2, at: [18, 8] }]

  - id: lamp-room
    name: The lamplighter
    goal: Keep Wren alive.
    room: lamp-room
    district: upper-ward
    party: [{ entity: hero, at: [8.5, 6.5] }, { entity: wren, at: [10.5, 6] }]
    enemies:
      - { entity: bandit, at: [17, 3] }
      - { entity: cutpurse, count: 2, at: [2, 8] }
      - { entity: fencer, at: [17, 2], delay_ticks: 600 }
      - { entity: bandit, count: 2, at: [3, 2], delay_ticks: 1200 }
    objective: { kind: protect, ward: wren }

  - id: gristle
    name: Mother Gristle
    kind: boss
    goal: She would like a word about her boy.
    room: kitchen
    district: upper-ward
    party: [{ entity: hero, at: [4, 7] }]
    enemies: [{ entity: gristle, at: [14, 6] }]

  - id: gallery
    name: The shooting gallery
    goal: Crack the pikes and the archers stand naked.
    room: gallery
    district: upper-ward
    party: [{ entity: hero, at: [2.5, 6] }, { entity: bram, at: [3, 8] }]
    enemies:
      - { entity: pikeman, at: [11, 4] }
      - { entity: sentinel, at: [11.5, 6] }
      - { entity: pikeman, at: [11, 8] }
      - { entity: archer, at: [17, 3] }
      - { entity: archer, at: [17, 9] }
    consequences:
      - text: The Watch has heard what became of Gristle. Its hands are shaking.
        faction: watch
        reputation_at_most: -25
        morale: -15

  - id: cistern
    name: Bad air
    goal: Mind the floor, and silence the hexer.
    room: cistern
    district: undercroft
    party: [{ entity: hero, at: [2.5, 6] }]
    enemies:
      - { entity: hexer, at: [16, 6] }
      - { entity: flea, count: 2, at: [12, 6] }
      - { entity: flea, count: 2, at: [17, 2], delay_ticks: 780 }

  - id: postern
    name: Out the back
    goal: Get out alive. Pull the lever, disengage, and run for the shrine.
    hint: A door opens only just after a {disengage}.
    rooms: [barracks, spike-walk, armory, wayside]
    district: upper-ward
    party: [{ entity: hero, at: [3, 7] }]
    enemies:
      - { entity: bandit, count: 2, at: [11, 6] }
      - { entity: pikeman, at: [15, 3] }
      - { entity: cutpurse, count: 2, at: [2, 2], delay_ticks: 420 }
      - { entity: archer, room: spike-walk, at: [17, 9] }
      - { entity: pikeman, count: 2, room: spike-walk, at: [14, 5] }
      - { entity: sentinel, count: 2, room: armory, at: [11, 5] }
      - { entity: ogre, room: armory, at: [15, 7] }
    objective: { kind: reach, room: wayside }

  - id: seconds
    name: A matter of honour
    goal: Two blades, both behind you. Brace.
    room: terrace
    district: upper-ward
    party: [{ entity: hero, at: [6, 6.5] }]
    enemies:
      - { entity: fencer, at: [14, 4] }
      - { entity: fencer, at: [14, 9] }
      - { entity: fencer, at: [17, 2], delay_ticks: 1200 }
    consequences:
      - text: The upper ward is lawless now. A cutpurse has come for the losers' boots.
        safety_at_most: 70
        reinforcements: [{ entity: cutpurse, at: [2, 2], delay_ticks: 300 }]

  - id: horde
    name: The granary
    kind: horde
    goal: A hundred and fifty. Keep your back to something, and kick the braziers.
    room: granary
    district: undercroft
    party: [{ entity: hero, at: [4, 8] }, { entity: bram, at: [3, 9.5] }]
    enemies:
      - { entity: mite, count: 50, at: [15, 4] }
      - { entity: mite, count: 50, at: [15, 12] }
      - { entity: mite, count: 50, at: [22, 8] }

  - id: throne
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
        alert_at_least: 45
        reinforcements: [{ entity: archer, at: [18, 10] }]
