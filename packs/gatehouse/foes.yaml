entities:
  # Vermin
  - &flea
    id: flea
    name: Cellar flea
    description: It has been at the cheese for nine days.
    pronoun: it
    voice: insect
    body: shell
    role: minion
    figure: flea
    scale: 1.25
    tags: [oathbound]
    hp: 36
    weapon: bite
    armor: chitin
    windup_ticks: 42
    maneuvers: [hop, double-bite]
  # For the first fight, which comes before any answer has been taught.
  - { <<: *flea, id: young-flea, name: Young flea, description: It has only just found the cheese., scale: 1.1, hp: 21, weapon: nibble, maneuvers: [], pronoun: it, voice: insect, body: shell }
  - <<: *flea
    id: drain-flea
    name: Drain flea
    description: Raised on whatever the hexer pours away. Quicker than its cousins.
    pronoun: it
    voice: insect
    body: shell
    figure: drain_flea
    hp: 44
    weapon: fangs
    windup_ticks: 30
  - <<: *flea
    id: brood-flea
    name: Brood flea
    description: Fat with more fleas. Strike it while it swells.
    pronoun: it
    voice: insect
    body: shell
    scale: 1.7
    figure: brood_flea
    hp: 60
    radius: 0.55
    walk_speed_percent: 80
    maneuvers: [gorge]
    statuses: [gorges]
    experience: 20
  - id: mite
    name: Mite
    description: One is nothing.
    pronoun: it
    voice: insect
    body: shell
    role: minion
    figure: mite
    scale: 0.75
    tags: [oathbound]
    hp: 8
    radius: 0.25
    stats: { vigor: 3, instinct: 2 }
    weapon: nip
    windup_ticks: 60
    walk_speed_percent: 35
    experience: 1

  # The Tollmen, who are in it for the money
  - id: cutpurse
    name: Cutpurse
    description: Brave in company.
    pronoun: he
    voice: man
    role: minion
    figure: cutpurse
    faction: tollmen
    tags: [rabble]
    hp: 34
    morale: 90
    weapon: shiv
    windup_ticks: 30
    maneuvers: [cut-and-run]
    statuses: [brave-in-company]
    loot: [{ weapon: dagger, chance: 40 }]
  - id: bandit
    name: Bandit
    description: Plants his feet and works himself up. Hit him while he does.
    pronoun: he
    voice: gruff
    figure: bandit
    faction: tollmen
    hp: 54
    morale: 90
    weapon: axe
    armor: leather
    windup_ticks: 32
    maneuvers: [wind-up]
    statuses: [works-himself-up]
    loot: [{ armor: leather, chance: 35 }]
  - id: ogre
    name: Ogre
    description: A club to guard, a boot to brace against, and a slam to leave.
    pronoun: he
    voice: brute
    role: brute
    figure: ogre
    faction: tollmen
    tags: [oathbound]
    hp: 300
    radius: 0.7
    stats: { vigor: 8, instinct: 5, will: 7 }
    weapon: club
    windup_ticks: 45
    walk_speed_percent: 80
    maneuvers: [club-and-boot, deep-breath, slam]
    statuses: [works-himself-up]
    resources: [bloodlust]
    experience: 40

  # The Watch, who changed sides without changing shifts
  - id: sentinel
    name: Sentinel
    description: Guards, and guards again. Go round.
    pronoun: he
    voice: man
    body: metal
    role: sentinel
    figure: sentinel
    faction: watch
    tags: [shield]
    hp: 72
    stats: { vigor: 5, instinct: 5, will: 7 }
    weapon: spear
    armor: plate
    windup_ticks: 36
    maneuvers: [thrust-and-rim]
    statuses: [shield-wall]
    experience: 25
    loot: [{ armor: plate, chance: 25 }]
  - id: pikeman
    name: Pikeman
    description: Braces behind a long point. Hit him while he does.
    pronoun: he
    voice: gruff
    role: sentinel
    figure: pikeman
    faction: watch
    hp: 60
    morale: 100
    stats: { vigor: 6, instinct: 4, will: 5 }
    weapon: pike
    armor: mail
    windup_ticks: 32
    maneuvers: [level-pikes]
    statuses: [set-pike]
    loot: [{ weapon: glaive, chance: 30 }]
  - id: archer
    name: Archer
    description: Guard the arrow, not the draw, and it flies back.
    pronoun: he
    voice: man
    role: artillery
    figure: archer
    faction: watch
    tags: [backline]
    hp: 36
    morale: 100
    weapon: bow
    windup_ticks: 36
    maneuvers: [volley]
    walk_speed_percent: 80
  - id: chaplain
    name: Chaplain
    description: While she stands, nobody else falls.
    pronoun: she
    voice: woman
    role: healer
    figure: chaplain
    faction: watch
    tags: [backline, oathbound]
    hp: 44
    weapon: crook
    walk_speed_percent: 70
    maneuvers: [mend, pray]
    statuses: [vespers]
    experience: 20

  - id: sergeant
    name: Sergeant
    description: A sentinel who has practised. Go round, and be quick.
    pronoun: he
    voice: gruff
    body: metal
    role: sentinel
    figure: sergeant
    faction: watch
    tags: [shield, oathbound]
    hp: 90
    stats: { vigor: 6, instinct: 6, will: 8 }
    weapon: spear
    armor: plate
    windup_ticks: 29
    maneuvers: [phalanx]
    statuses: [shield-wall]
    experience: 35

  # The Antler Court
  - id: fencer
    name: Fencer
    description: Would rather be behind you. Brace.
    pronoun: he
    voice: man
    role: skirmisher
    figure: fencer
    faction: court
    tags: [oathbound]
    hp: 66
    stats: { vigor: 4, instinct: 8, will: 4 }
    weapon: rapier
    windup_ticks: 29
    maneuvers: [passing-step, false-thrust]
    statuses: [light-footed]
    experience: 25
  - &hexer
    id: hexer
    name: Hexer
    description: Fights with the floor.
    pronoun: she
    voice: woman
    role: controller
    figure: controller
    faction: court
    tags: [backline, oathbound]
    hp: 90
    weapon: censer
    armor: warded
    windup_ticks: 32
    walk_speed_percent: 80
    maneuvers: [chant, bad-air, chain]
    statuses: [incantation]
    experience: 30
    loot: [{ armor: warded }]
  - <<: *hexer
    id: fortune-teller
    name: Fortune-teller
    description: A hexer who plays whatever she is dealt. She has seen how this ends, and arranged otherwise.
    pronoun: she
    voice: woman
    figure: fortune_teller
    hp: 70
    maneuvers: []
    deck: [{ maneuver: the-fool, count: 3 }, { maneuver: chant, count: 2 }, bad-air, chain]
    statuses: [incantation, sleight-of-hand, foreseen]
