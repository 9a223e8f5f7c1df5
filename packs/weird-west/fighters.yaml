entities:
  - id: drifter
    name: Calla
    proper_name: true
    description: Passing through. Has been for years.
    pronoun: she
    voice: woman
    figure: drifter
    hp: 60
    stats: { grit: 5, draw-speed: 8, lore: 4 }
    weapon: six-gun
    armor: poncho
    maneuvers: [fan, lasso, canteen]
    resources: [dust, resolve]
  - id: outlaw
    name: Outlaw
    description: Send the bullet back, or put a wagon in its way.
    pronoun: he
    voice: man
    role: artillery
    figure: outlaw
    faction: gang
    tags: [shooter]
    hp: 34
    morale: 90
    weapon: rusty-iron
    windup_ticks: 34
    preferred_range_band: near
    maneuvers: [three-shots]
    resources: [dust]
  - id: knife-man
    name: Knife man
    description: Brought one to a gunfight, and means it. Brace when his cut turns teal.
    pronoun: he
    voice: gruff
    figure: knife_man
    faction: gang
    hp: 40
    morale: 100
    weapon: bowie
    windup_ticks: 31
    walk_speed_percent: 115
    maneuvers: [other-hand]
    resources: [dust]
  - id: prospector
    name: Prospector
    description: Has blown up everything but silver. Stand among his friends, and then do not.
    pronoun: he
    voice: gruff
    role: artillery
    figure: prospector
    faction: gang
    tags: [shooter, dug-in]
    hp: 34
    weapon: pick
    windup_ticks: 34
    walk_speed_percent: 75
    preferred_range_band: near
    maneuvers: [dynamite]
  - id: revenant
    name: Revenant
    description: Dug himself out and kept the spade. Strike him while he leans on it.
    pronoun: he
    voice: rattle
    body: bone
    role: brute
    figure: revenant
    faction: departed
    tags: [undead]
    hp: 66
    weapon: spade
    armor: past-caring
    windup_ticks: 31
    maneuvers: [dig-in]
    statuses: [six-feet]
  - id: undertaker
    name: Undertaker
    description: The only man in town with repeat customers. Go round the lid.
    pronoun: he
    voice: man
    figure: undertaker
    faction: departed
    tags: [dug-in]
    hp: 90
    stats: { lore: 6 }
    weapon: mallet
    armor: past-caring
    windup_ticks: 31
    maneuvers: [three-nails]
    statuses: [coffin-lid]
    experience: 25
  - id: preacher
    name: Preacher
    description: Promised them a life after this one, and delivered. Strike him before he finds his place.
    pronoun: he
    voice: man
    role: healer
    figure: preacher
    faction: departed
    tags: [undead]
    hp: 54
    weapon: good-book
    walk_speed_percent: 70
    preferred_range_band: near
    maneuvers: [sermon]
    statuses: [revival-meeting]
    experience: 20
  - id: dust-spirit
    name: Dust spirit
    description: What is left of the herd, and it remembers. Brace as it circles.
    pronoun: it
    voice: ghost
    body: spirit
    role: controller
    figure: dust_spirit
    faction: departed
    tags: [spirit, dug-in]
    hp: 56
    stats: { grit: 5, draw-speed: 6, lore: 8 }
    weapon: scour
    windup_ticks: 31
    walk_speed_percent: 120
    preferred_range_band: engaged
    maneuvers: [eddy, whirl]
    statuses: [mostly-air]
    experience: 20
  - id: longhorn
    name: Longhorn
    description: Nobody has told it that the drive is over. Brace with a drop behind it.
    pronoun: it
    voice: bull
    role: brute
    figure: longhorn
    faction: departed
    tags: [undead]
    hp: 100
    radius: 0.65
    stats: { grit: 7, lore: 5 }
    weapon: horns
    windup_ticks: 31
    maneuvers: [toss, stampede]
    statuses: [all-skull]
    experience: 30
  - id: marshal
    name: Marshal Graves
    proper_name: true
    description: Hanged twice. Re-elected both times.
    title: Twice hanged, thrice elected
    pronoun: he
    voice: rattle
    body: bone
    music: theme_marshal
    role: boss
    figure: marshal
    faction: departed
    tags: [undead]
    hp: 1020
    radius: 0.5
    stats: { grit: 6, draw-speed: 6, lore: 6 }
    weapon: peacemaker
    armor: past-caring
    windup_ticks: 30
    preferred_range_band: engaged
    maneuvers: [draw, warrant, dynamite]
    statuses: [another-term]
    experience: 150
    phases:
      - name: Raising a posse
        below_percent: 75
        maneuvers: [draw, warrant, long-arm, dynamite]
        effects: [{ kind: summon, entity: revenant, amount: 1 }]
      - name: Judge and jury
        below_percent: 50
        statuses: [behind-the-badge]
        maneuvers: [warrant, long-arm, three-shots, sentence]
      - name: High noon
        below_percent: 25
        bend: haste
        amount: 25
        maneuvers: [recount, draw, long-arm, sentence]
        effects:
          - { kind: say, text: I demand a recount. }
          - { kind: summon, entity: revenant, amount: 1 }
    talk:
      - { when: entrance, lines: [{ who: marshal, text: "You're loitering, stranger. Breathing, too." }] }
      - { when: phase, phase: 1, lines: [{ who: marshal, text: "All in favour, rise. Go on. Dig if you have to." }] }
      - { when: phase, phase: 2, lines: [{ who: marshal, text: The jury's back. I didn't have far to go. }] }
      - { when: phase, phase: 3, lines: [{ who: marshal, text: It's noon when I say it's noon. }] }
      - { when: broken, lines: [{ who: marshal, text: Hold up. That's my good jaw. }] }
      - { when: death, lines: [{ who: marshal, text: I... concede. }] }
      - { when: triumph, lines: [{ who: marshal, text: Welcome to the electorate. }] }
