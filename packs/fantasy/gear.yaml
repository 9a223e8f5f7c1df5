# Damage is the roll times the wielder's vigor, over an ordinary fighter's. Times are ticks: 60 a second.
weapons:
  - id: longbow
    name: Longbow
    description: It keeps foes at a distance, and every third arrow drives one back.
    icon: weapon_longbow
    held: ranger
    sound: bow
    verbs: [shoot, pierce]
    damage_min: 7
    damage_max: 9
    damage_type: piercing
    crit_chance: 0.1
    ranged: true
    reach: 8
    steps: [{ pose: shoot }, { pose: snap_shot }, { effects: [{ kind: damage, percent: 130 }, { kind: push, distance: 1 }], pose: kneeling_shot }]
    riposte: { effects: [damage, { kind: apply_status, status: hobbled }] }
    finisher: { effects: [damage, { kind: push, distance: 3 }] }
  - id: longsword
    name: Longsword
    description: A plain, heavy sword whose blows grow as they follow one another.
    icon: weapon_longsword_fantasy
    held: hero
    sound: blade
    verbs: [cut, slash, hew]
    damage_min: 9
    damage_max: 11
    crit_chance: 0.1
    combo: [1, 1.1, 1.3]
    riposte: { percent: 130 }
    finisher: { shape: wedge, range: 2.6, arc_degrees: 180 }

  - id: cleaver
    name: Cleaver
    description: It was stolen from a kitchen, and has not been washed since.
    icon: weapon_cleaver
    held: goblin
    sound: axe
    verbs: [hack, chop]
    damage_min: 14
    damage_max: 15
    attack_interval: 80
    reach: 1.8
  - id: short-bow
    name: Short bow
    description: A poacher's bow, slow to draw and good across a clearing.
    icon: weapon_short_bow
    held: poacher
    sound: bow
    verbs: [shoot]
    damage_min: 14
    damage_max: 15
    damage_type: piercing
    attack_interval: 130
    ranged: true
    reach: 12
  - id: stick
    name: Sacred stick
    description: It throws whatever the shaman has called up.
    icon: weapon_stick
    held: shaman
    sound: magic
    verbs: [jinx, blast]
    damage_min: 11
    damage_max: 12
    damage_type: bludgeoning
    attack_interval: 130
    ranged: true
    reach: 8
    missile: orb
  - id: barrow-blade
    name: Barrow blade
    description: It was buried with its owner, and neither stayed down.
    icon: weapon_barrow_blade
    held: skeleton
    sound: blade
    verbs: [hack, cut]
    damage_min: 14
    damage_max: 15
    attack_interval: 70
    reach: 2.2
  - id: fangs
    name: Fangs
    description: A wolf's teeth, which usually come from behind.
    icon: weapon_fangs_fantasy
    held: wolf
    sound: bite
    verbs: [bite, savage]
    damage_min: 15
    damage_max: 16
    damage_type: piercing
    attack_interval: 70
    reach: 1.8
  - id: cap
    name: Cap
    description: A toadstool's only weapon is the top of its head.
    icon: weapon_cap
    held: toadstool
    sound: fist
    verbs: [butt, bump]
    damage_min: 14
    damage_max: 15
    damage_type: bludgeoning
    attack_interval: 90
    reach: 2
  - id: milestone
    name: Milestone
    description: It says that the town is four miles off, and has said so in many places.
    icon: weapon_milestone
    held: troll
    sound: blunt
    verbs: [crush, pound]
    damage_min: 10
    damage_max: 11
    damage_type: bludgeoning
    attack_interval: 80
    reach: 2.4
  - id: bough
    name: Bough
    description: A limb of the wood itself, with a very long reach.
    icon: weapon_bough
    held: landlord
    sound: blunt
    verbs: [thrash, flatten]
    damage_min: 9
    damage_max: 10
    damage_type: bludgeoning
    attack_interval: 70
    reach: 2.8

armor:
  - id: jerkin
    name: Leather jerkin
    description: Soft leather that takes a little off cuts and blows.
    icon: armor_jerkin
    worn: leather
    reduction: { slashing: 1, bludgeoning: 1 }
  - id: bare-bones
    name: Mostly gaps
    description: Edges and points tend to pass between the ribs.
    icon: armor_bare_bones
    worn: ribs
    reduction: { slashing: 1, piercing: 1 }

# Rowan's. A maneuver is a cost, an area and a list of effects.
maneuvers:
  - id: power-attack
    name: Full draw
    description: One arrow through every foe and shield in a line, which throws them {distance} m.
    icon: precise_shot
    pose: kneeling_shot
    stamina: 10
    cooldown_ticks: 420
    range: 8
    shape: line
    unguardable: true
    effects: [{ kind: damage, percent: 220 }, { kind: push, distance: 2 }]
  - id: snare
    name: Snare
    description: Sets a trap that hurts and slows every foe in it for {duration_ticks} s.
    icon: grapple
    pose: scatter
    cooldown_ticks: 720
    range: 7
    shape: circle
    anchor: target
    radius: 1.8
    unguardable: true
    effects: [{ kind: tag_zone, hazard: snares, radius: 1.8, duration_ticks: 360 }]
  - id: vault
    name: Vault
    description: Leaps at a foe, over anything but a wall, and kicks it {distance} m.
    icon: underflow_leap
    pose: kick
    stamina: 10
    cooldown_ticks: 480
    range: 6
    motion: leap
    answer: brace # a shove, which goes through a guard
    effects: [{ kind: damage, percent: 130 }, { kind: push, distance: 3 }]
  - id: second-wind
    name: Second wind
    description: Mends {amount} health, once in a long while.
    icon: second_wind
    pose: breathe
    aim: self
    cooldown_ticks: 1500
    effects: [{ kind: heal, amount: 14 }]
