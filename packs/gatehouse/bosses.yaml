# Each phase adds a move or changes the ground, and its name says which.
entities:
  - id: gristle
    name: Mother Gristle
    proper_name: true
    description: You have met her boy.
    title: Cook, matriarch, grievance
    pronoun: she
    voice: brute
    music: theme_gristle
    role: boss
    figure: gristle
    faction: tollmen
    hp: 800
    radius: 0.8
    stats: { vigor: 8, instinct: 6, will: 7 }
    weapon: rolling-pin
    windup_ticks: 29
    walk_speed_percent: 85
    maneuvers: [tenderise, taste, slam]
    statuses: [second-helping]
    experience: 120
    phases:
      - name: The pot lid
        below_percent: 75
        statuses: [pot-lid]
        maneuvers: [tenderise, stampede]
      - name: Something in her furs
        below_percent: 45
        maneuvers: [tenderise, taste, slam, stampede]
        effects: [{ kind: summon, entity: drain-flea, amount: 2 }]
      - name: Temper
        below_percent: 25
        bend: haste
        amount: 30
        maneuvers: [tantrum, tenderise, taste, stampede]
        effects: [{ kind: summon, entity: drain-flea, amount: 2 }]
    talk:
      - { when: entrance, lines: [{ who: gristle, text: Wipe your feet. I like my meat clean. }] }
      - { when: phase, phase: 1, lines: [{ who: gristle, text: Nobody lifts this lid before it's done. }] }
      - { when: phase, phase: 2, lines: [{ who: gristle, text: "Out you come, my lovelies. Dinner's wearing a hat." }] }
      - { when: phase, phase: 3, lines: [{ who: gristle, text: Six hours that stock's been on. SIX HOURS. }] }
      - { when: broken, lines: [{ who: gristle, text: "Ooh, me knees." }] }
      - { when: death, lines: [{ who: gristle, text: Somebody... stir that. }] }
      - { when: triumph, lines: [{ who: gristle, text: Stringy. It'll do for soup. }] }
  - id: antler-king
    name: The Antler King
    proper_name: true
    description: He came for the night and had a throne brought in.
    title: Guest of nine days
    pronoun: he
    voice: king
    body: metal
    music: theme_antler_king
    role: boss
    figure: antler_king
    faction: court
    hp: 540
    radius: 0.6
    stats: { vigor: 7, instinct: 6, will: 6 }
    weapon: greatsword
    armor: gambeson
    windup_ticks: 30
    pursuit: none
    maneuvers: [royal-progress, hold-court, reaping]
    statuses: [divine-right]
    experience: 200
    phases:
      - name: The court attends
        below_percent: 75
        statuses: [shield-wall]
        effects: [{ kind: summon, entity: fencer, amount: 1 }]
      - name: The royal hunt
        below_percent: 50
        bend: haste
        amount: 20
        maneuvers: [gore, royal-progress, hold-court, stampede]
      - name: If not mine then ash
        below_percent: 25
        bend: ignores_armor
        maneuvers: [gore, royal-progress, hold-court, pyre]
    talk:
      - { when: entrance, lines: [{ who: antler-king, text: "You may kneel, or be knelt." }] }
      - { when: phase, phase: 1, lines: [{ who: antler-king, text: Somebody see to this. It is getting on the carpet. }] }
      - { when: phase, phase: 2, lines: [{ who: antler-king, text: "Run, then. I do so prefer it when they run." }] }
      - { when: phase, phase: 3, lines: [{ who: antler-king, text: I have never left a house standing that asked me to go. }] }
      - { when: broken, lines: [{ who: antler-king, text: One does not... touch... the King. }] }
      - { when: death, lines: [{ who: antler-king, text: It was only... for the night. }] }
      - { when: triumph, lines: [{ who: antler-king, text: "Put that on the wall. No, the lower wall." }] }
