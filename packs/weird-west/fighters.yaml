entities:
  - id: drifter
    name: Calla
    proper_name: true
    description: Passing through. Has been for years.
    figure: drifter
    hp: 60
    stats: { grit: 5, draw-speed: 7, lore: 4 }
    weapon: six-gun
    armor: poncho
    maneuvers: [fan, lasso, canteen]
    resources: [dust, resolve]
  - id: outlaw
    name: Outlaw
    description: Guard the bullet, or put a wagon in its way.
    role: artillery
    figure: outlaw
    faction: gang
    tags: [shooter]
    hp: 34
    weapon: rusty-iron
    windup_ticks: 45
    preferred_range_band: near
    resources: [dust]
  - id: knife-man
    name: Knife man
    description: Brought one to a gunfight, and means it.
    figure: knife_man
    faction: gang
    hp: 34
    weapon: bowie
    windup_ticks: 36
    resources: [dust]
  - id: revenant
    name: Revenant
    description: Dug himself out and kept the spade.
    role: brute
    figure: revenant
    faction: departed
    tags: [undead]
    hp: 48
    weapon: spade
    armor: past-caring
    windup_ticks: 45
    walk_speed_percent: 80
  - id: dust-spirit
    name: Dust spirit
    description: What is left of the herd, and it remembers.
    role: controller
    figure: dust_spirit
    faction: departed
    tags: [spirit]
    hp: 48
    stats: { grit: 5, draw-speed: 6, lore: 8 }
    weapon: scour
    windup_ticks: 36
    preferred_range_band: engaged
    maneuvers: [whirl]
  - id: marshal
    name: Marshal Graves
    proper_name: true
    description: Hanged twice. Re-elected both times.
    role: boss
    figure: marshal
    faction: departed
    tags: [undead]
    hp: 290
    radius: 0.5
    stats: { grit: 6, draw-speed: 6, lore: 6 }
    weapon: peacemaker
    armor: past-caring
    windup_ticks: 42
    preferred_range_band: near
    maneuvers: [dynamite]
    experience: 150
    phases:
      - name: Raising a posse
        below_percent: 75
        bend: unstoppable
        effects: [{ kind: summon, entity: revenant, amount: 1 }]
      - { name: Judge and jury, below_percent: 50, bend: ignores_armor, maneuvers: [dynamite, sentence] }
      - name: High noon
        below_percent: 25
        bend: haste
        amount: 25
        effects: [{ kind: summon, entity: revenant, amount: 2 }]
