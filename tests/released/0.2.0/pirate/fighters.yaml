entities:
  - id: captain
    name: Captain Marrow
    proper_name: true
    description: Marooned with one cutlass and a spare hat.
    figure: captain
    hp: 60
    stats: { brawn: 5, cunning: 7, sea-legs: 5 }
    weapon: cutlass
    armor: greatcoat
    maneuvers: [boot, dirty-trick, grog]
    resources: [swagger]
  - id: sand-flea
    name: Sand flea
    description: The beach is moving.
    role: minion
    figure: flea
    tint: "#f0e0b0"
    tags: [beast, mindless]
    hp: 14
    radius: 0.3
    weapon: nibble
    windup_ticks: 40
  - id: reef-crab
    name: Reef crab
    description: Blades skate off it. Boots do not.
    role: brute
    figure: reef_crab
    tags: [beast, mindless]
    hp: 62
    radius: 0.7
    stats: { brawn: 7, cunning: 3, sea-legs: 6 }
    weapon: claw
    armor: shell
    windup_ticks: 50
    walk_speed_percent: 65
    maneuvers: [pinch]
  - id: mutineer
    name: Mutineer
    description: Owes you a month's work and an apology.
    figure: mutineer
    tags: [pirate]
    hp: 34
    weapon: hatchet
    windup_ticks: 38
    pursuit: long
  - id: bosun
    name: Bosun
    description: Will follow you to the end of the ship.
    role: brute
    figure: mutineer
    scale: 1.18
    tags: [pirate, mindless]
    hp: 80
    radius: 0.5
    stats: { brawn: 6, cunning: 4, sea-legs: 6 }
    weapon: hatchet
    windup_ticks: 45
    interrupt_chance: 15
    pursuit: long
    maneuvers: [grapnel]
  - id: deckhand
    name: Deckhand
    description: Loads it with whatever is lying about.
    role: artillery
    figure: deckhand
    tags: [pirate, gunner]
    hp: 28
    weapon: blunderbuss
    windup_ticks: 48
    walk_speed_percent: 80
    preferred_range_band: near
  - id: dread-captain
    name: Dread Captain Sprat
    proper_name: true
    description: Your former cabin boy. That is your hat.
    role: boss
    figure: dread_captain
    tags: [pirate]
    hp: 440
    radius: 0.55
    stats: { brawn: 7, cunning: 6, sea-legs: 7 }
    weapon: best-cutlass
    windup_ticks: 45
    maneuvers: [grapnel]
    experience: 150
    phases:
      - name: All hands
        below_percent: 75
        bend: no_flank
        effects: [{ kind: summon, entity: mutineer, amount: 2 }]
      - { name: Run out the guns, below_percent: 50, bend: whirlwind, maneuvers: [grapnel, broadside] }
      - { name: No quarter, below_percent: 20, bend: unguardable, maneuvers: [grapnel] }
