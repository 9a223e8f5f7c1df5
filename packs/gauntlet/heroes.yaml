# Health lasts a whole run, so a hero has more of it than at home, and shields in place of healing.
# Their vigor lets each fell any world's basic foes in five plain hits.
entities:
  - id: ysolde
    name: Ysolde
    proper_name: true
    description: Warden of the gate, on leave again.
    pronoun: she
    voice: woman
    figure: hero
    hp: 129
    stats: { vigor: 6, instinct: 7, will: 4 }
    weapon: gatehouse/longsword
    armor: gatehouse/gambeson
    maneuvers: [gatehouse/bash, close-ranks]
    resources: [gatehouse/torchlight]
    statuses: [wardens-shield]
  - id: kaede
    name: Kaede
    proper_name: true
    description: Dismissed for being right.
    pronoun: she
    voice: woman
    figure: ronin
    hp: 190
    stats: { vigor: 5, instinct: 7, will: 5 }
    weapon: ronin/katana
    armor: ronin/travelling-coat
    maneuvers: [ronin/draw-cut, ronin/swallow-turn, still-water]
    resources: [ronin/ki]
    statuses: [ronin/no-dice]
  - id: marrow
    name: Captain Marrow
    proper_name: true
    description: Has the hat back, and wants a ship to go under it.
    pronoun: he
    voice: gruff
    figure: captain
    hp: 149
    stats: { vigor: 6, instinct: 7, will: 5 }
    weapon: pirate/cutlass
    armor: pirate/greatcoat
    maneuvers: [pirate/boot, pirate/dirty-trick, pirate/clear-the-deck, dutch-courage]
    resources: [pirate/swagger]
    statuses: [salt-in-it]
  - id: rowan
    name: Rowan
    proper_name: true
    description: Walks the road so that others can.
    pronoun: they
    voice: man
    figure: fantasy/ranger
    hp: 147
    stats: { vigor: 6, instinct: 8, will: 4 }
    weapon: fantasy/longbow
    armor: fantasy/jerkin
    maneuvers: [fantasy/power-attack, set-snare, fantasy/vault, long-stride]
    statuses: [light-feet]
  - id: calla
    name: Calla
    proper_name: true
    description: Passing through. Has been for years.
    pronoun: she
    voice: woman
    figure: drifter
    hp: 179
    stats: { vigor: 6, instinct: 8, will: 4 }
    weapon: empty-gun
    armor: weird-west/poncho
    deck: [{ maneuver: jab, count: 4 }, { maneuver: thrown-ace, count: 2 }, lunge, club, buckler, pommel]
    statuses: [card-sharp]

  # Companions. One who falls is back for the next fight.
  - id: bram
    name: Bram
    proper_name: true
    description: The gate's cooper. Stands in front of things.
    pronoun: he
    voice: gruff
    role: bodyguard
    figure: bodyguard
    tags: [gatehouse/oathbound]
    hp: 50
    weapon: borrowed-mallet
    armor: gatehouse/mail
    statuses: [stout-boots]
  - id: wren
    name: Wren
    proper_name: true
    description: Keeps the lamps, and the living.
    pronoun: she
    voice: woman
    role: healer
    figure: healer
    tags: [gatehouse/oathbound]
    hp: 35
    weapon: gatehouse/crook
    maneuvers: [lamp-ward]
    statuses: [stout-boots]
  - id: deputy
    name: Deputy
    description: Was told that it would be mostly paperwork.
    pronoun: he
    voice: man
    role: artillery
    figure: archer
    tint: "#e8d0a0"
    tags: [gatehouse/oathbound]
    hp: 30
    weapon: issue-bow
    statuses: [stout-boots]
  - id: pedlar
    name: Pedlar
    description: Everything must go, and he would like to go with it.
    pronoun: he
    voice: man
    role: healer
    figure: ronin/monk
    tint: "#d8c8f0"
    tags: [gatehouse/oathbound]
    hp: 400
    weapon: gatehouse/crook
    statuses: [stout-boots]

weapons:
  - id: empty-gun
    name: Empty six-gun
    description: It is out of bullets and held by the barrel, and every second blow draws a card.
    icon: weapon_empty_gun
    held: clubbed_gun
    sound: blunt
    verbs: [club, crack]
    damage_min: 6
    damage_max: 8
    damage_type: bludgeoning
    crit_chance: 0.1
    steps: [{ pose: chop }, { effects: [damage, { kind: draw, recipient: self }], pose: rise }]
    riposte: { percent: 120 }
    finisher: { effects: [{ kind: damage, percent: 110 }, { kind: draw, recipient: self }] }
  - id: borrowed-mallet
    name: Borrowed mallet
    description: It is lighter than the one that Bram left at home.
    icon: weapon_borrowed_mallet
    held: bodyguard
    sound: blunt
    verbs: [thump, knock]
    damage_min: 3
    damage_max: 4
    damage_type: bludgeoning
    attack_interval: 120
  - id: issue-bow
    name: Issue bow
    description: A plain bow from the stores, with a fair range.
    icon: weapon_issue_bow
    held: archer
    sound: bow
    verbs: [shoot]
    damage_min: 5
    damage_max: 6
    damage_type: piercing
    attack_interval: 130
    ranged: true
    reach: 10

maneuvers:
  - id: close-ranks
    name: Close ranks
    description: Spend {resource_cost} torchlight for a shield of {1.amount}, and one of {2.amount} for each ally near.
    icon: rally
    pose: rally
    aim: self
    resource: gatehouse/torchlight
    resource_cost: 5
    cooldown_ticks: 900
    effects: [{ kind: shield, amount: 6 }, { kind: shield, amount: 12, recipient: allies_near, radius: 8 }]
  - id: still-water
    name: Still water
    description: Gain a shield of {1.amount}, {2.amount} stamina and {3.amount} ki.
    icon: focused_breath
    pose: breathe
    aim: self
    cooldown_ticks: 1500
    action_cost: 10
    effects: [{ kind: shield, amount: 6 }, { kind: stamina, amount: 30 }, { kind: resource, resource: ronin/ki, amount: 2 }]
  - id: dutch-courage
    name: Grog
    description: A shield of {1.amount}, and {2.amount} swagger. Medicinal.
    icon: second_wind
    pose: drink
    aim: self
    cooldown_ticks: 1500
    windup_ticks: 6
    effects: [{ kind: shield, amount: 8 }, { kind: resource, resource: pirate/swagger, amount: 25 }]
  - id: set-snare
    name: Snare
    description: Lays snares round a foe for {duration_ticks} s. They hurt and slow whoever stays.
    icon: grapple
    pose: scatter
    cooldown_ticks: 480
    windup_ticks: 6
    action_cost: 0
    range: 7
    shape: circle
    anchor: target
    radius: 1.8
    unguardable: true
    effects: [{ kind: tag_zone, hazard: fantasy/snares, radius: 1.8, duration_ticks: 300 }]
  - id: long-stride
    name: Long stride
    description: Leap clear, over anything but a wall, and take aim as you land.
    icon: underflow_leap
    pose: spring
    aim: self
    motion: leap
    range: 5
    windup_ticks: 6
    action_cost: 0
    cooldown_ticks: 480
    effects: [{ kind: apply_status, status: steady-aim }]
  - id: lamp-ward
    name: Lamp ward
    description: Gives an ally a shield of {amount}.
    icon: flowing_recovery
    pose: cast
    aim: ally
    range: 8
    cooldown_ticks: 900
    windup_ticks: 40
    effects: [{ kind: shield, amount: 5 }]

hazards:
  - { id: caltrops, name: Caltrops, style: spikes, damage: 4, period_ticks: 60, statuses: [fantasy/hobbled] }

statuses:
  - id: stout-boots
    name: Stout boots
    description: Takes {+percent}% less from anything but a blow, such as fire underfoot.
    icon: status_shield
    colour: "#4da6ff"
    modifiers: [{ of: damage_taken, percent: 10, unless: { blow: [swing, maneuver] } }]
  - id: wardens-shield
    name: Warden's shield
    description: Her moment for a read is {+percent}% longer.
    icon: status_shield
    colour: "#4da6ff"
    modifiers: [{ of: read_window, percent: 117 }]
  - id: salt-in-it
    name: Salt in it
    description: Pushes go {+percent}% further, and a slam opens {stacks} bleeding cuts.
    icon: status_bleed
    colour: "#c8384a"
    modifiers: [{ of: push_distance, percent: 120 }]
    triggers: [{ when: slam, effects: [{ kind: apply_status, status: pirate/bleeding, stacks: 3 }] }]
  - id: light-feet
    name: Light feet
    description: A dash goes {add} m further, gives back {amount} stamina, leaves caltrops and readies a steady shot.
    icon: status_haste
    colour: "#2fe0c0"
    modifiers: [{ of: dash_distance, add: 0.5 }]
    triggers:
      - when: dashed
        effects: [{ kind: stamina, amount: 10 }, ready_swing, { kind: apply_status, status: steady-aim, recipient: self }]
      - { when: dashed, cooldown_ticks: 120, effects: [{ kind: tag_zone, hazard: caltrops, radius: 1.4, duration_ticks: 150 }] }
  - id: steady-aim
    name: Steady aim
    description: The next shot deals {+percent}% more, and knocks its target off balance.
    icon: status_mark
    colour: "#2fe0c0"
    duration_ticks: 240
    modifiers: [{ of: damage_dealt, percent: 170, if: { blow: [ranged] } }]
    triggers: [{ when: hit_landed, if: { blow: [ranged] }, effects: [{ kind: apply_state, state: off_balance }, remove_status] }]
  - id: card-sharp
    name: Card sharp
    description: Every read draws {1.effects.1.amount} cards, and felling a foe draws another.
    icon: status_wager
    colour: "#c58cff"
    triggers: [{ when: read, effects: [{ kind: draw, amount: 2 }] }, { when: kill, effects: [draw] }]

gauntlet:
  heroes:
    - id: ysolde
      entity: ysolde
      plays_as: read and react
      description: Her shield has the widest ripostes, and Bram comes too.
      companions: [bram]
    - id: ronin
      entity: kaede
      plays_as: strings
      description: She never misses. Reads gather ki, and her chains and finishers spend it.
    - id: captain
      entity: marrow
      plays_as: attrition
      description: Wide cuts that keep bleeding, and a boot for whoever stands near the edge.
    - id: ranger
      entity: rowan
      plays_as: position
      description: A bow, snares and a long stride. Each dash leaves caltrops, and readies a shot.
    - id: calla
      entity: calla
      plays_as: a deck
      description: Her maneuvers are a hand of four. A played card is discarded, and a read draws.
      cards:
        - { maneuver: jab, upgrade: jab-plus }
        - { maneuver: lunge, upgrade: lunge-plus }
        - { maneuver: cross-cut, upgrade: cross-cut-plus }
        - { maneuver: flourish, upgrade: flourish-plus }
        - { maneuver: thrown-ace, upgrade: thrown-ace-plus }
        - { maneuver: fan-of-knives, upgrade: fan-of-knives-plus }
        - { maneuver: pommel, upgrade: pommel-plus }
        - { maneuver: heartseeker, upgrade: heartseeker-plus }
        - { maneuver: spade, upgrade: spade-plus }
        - { maneuver: club, upgrade: club-plus }
        - { maneuver: all-in, upgrade: all-in-plus }
        - { maneuver: royal-flush, upgrade: royal-flush-plus }
        - { maneuver: parry, upgrade: parry-plus }
        - { maneuver: buckler, upgrade: buckler-plus }
        - { maneuver: cloak, upgrade: cloak-plus }
        - { maneuver: house-of-cards, upgrade: house-of-cards-plus }
        - { maneuver: diamond, upgrade: diamond-plus }
        - { maneuver: heart, upgrade: heart-plus }
        - { maneuver: hold, upgrade: hold-plus }
        - { maneuver: insurance, upgrade: insurance-plus }
        - { maneuver: sidestep, upgrade: sidestep-plus }
        - { maneuver: vault, upgrade: vault-plus }
        - { maneuver: fold, upgrade: fold-plus }
        - { maneuver: rush, upgrade: rush-plus }
        - { maneuver: switch, upgrade: switch-plus }
        - { maneuver: pirouette, upgrade: pirouette-plus }
        - { maneuver: draw, upgrade: draw-plus }
        - { maneuver: shuffle, upgrade: shuffle-plus }
        - { maneuver: bluff, upgrade: bluff-plus }
        - { maneuver: smoke, upgrade: smoke-plus }
        - { maneuver: tell, upgrade: tell-plus }
        - { maneuver: joker, upgrade: joker-plus }
