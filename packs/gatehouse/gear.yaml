damage_types:
  - { id: bludgeoning, bypass: { plate: 50 } }
  - hex

weapons:
  # What Ysolde can carry. Each suits a different foe.
  - id: longsword
    name: Warden's longsword
    description: "A warden's sword: two quick cuts, and a third that bites deeper."
    icon: weapon_longsword
    held: hero
    sound: blade
    verbs: [cut, slash, cleave]
    damage_min: 7
    damage_max: 9
    crit_chance: 0.05
    steps: [{ pose: slash }, { pose: rise }, { percent: 130, pose: thrust }]
    riposte: { percent: 110 }
    finisher: { effects: [{ kind: damage }, { kind: push, distance: 2 }] }
  - id: dagger
    name: Toll knife
    description: A quick knife that slips through leather, and leaves a foe bleeding after a riposte.
    icon: weapon_dagger
    held: toll_knife
    sound: light_blade
    verbs: [stab, jab, nick]
    damage_min: 7
    damage_max: 8
    damage_type: piercing
    speed_cost: 0.85
    crit_chance: 0.15
    combo: [1, 1.2, 1.4]
    riposte: { effects: [{ kind: damage }, { kind: apply_status, status: bleeding }] }
    finisher: { effects: [{ kind: damage, percent: 130 }, { kind: stamina, amount: 50, recipient: self }] }
    bypass: { leather: 100 }
  - id: warhammer
    name: Gate maul
    description: Slow and heavy, it dents plate and throws foes back on its second swing.
    icon: weapon_warhammer
    held: maul
    sound: blunt
    verbs: [smash, crush, batter]
    damage_min: 11
    damage_max: 13
    damage_type: bludgeoning
    speed_cost: 1.4
    arc_degrees: 130
    steps: [{ pose: chop }, { effects: [{ kind: damage }, { kind: push, distance: 1.2 }], pose: sweep }]
    riposte: { effects: [{ kind: damage, percent: 70 }, { kind: push, distance: 2 }] }
    finisher: { shape: circle, anchor: target, range: 5, radius: 2.2, percent: 90 }
  - id: glaive
    name: Watch glaive
    description: A blade on a pole, which reaches far and catches several foes at once.
    icon: weapon_glaive
    held: glaive
    sound: polearm
    verbs: [sweep, rake, carve]
    damage_min: 8
    damage_max: 10
    speed_cost: 1.2
    reach: 2.6
    arc_degrees: 150
    steps: [{ pose: sweep }, { shape: line, range: 4, width: 1.2, percent: 110, pose: thrust }]
    riposte: { shape: circle, radius: 3.4, percent: 90 }
    finisher: { shape: line, range: 6, width: 1.6 }

  # Everyone else swings slowly enough to be read in a crowd.
  - id: mallet
    name: Cooper's mallet
    description: It was made for barrel hoops, and does for heads.
    icon: weapon_mallet
    held: bodyguard
    sound: blunt
    verbs: [thump, knock, wallop]
    damage_min: 5
    damage_max: 6
    damage_type: bludgeoning
    attack_interval: 100
  - id: crook
    name: Crook
    description: It is meant for carrying a lamp, and hits accordingly.
    icon: weapon_crook
    held: healer
    sound: blunt
    verbs: [rap, prod]
    damage_min: 4
    damage_max: 4
    damage_type: bludgeoning
    attack_interval: 120
  - id: bite
    name: Bite
    description: A flea's jaws, at the size of a dog's.
    icon: weapon_bite
    held: flea
    sound: bite
    verbs: [bite]
    damage_min: 9
    damage_max: 9
    damage_type: piercing
    attack_interval: 100
    reach: 1.6
    arc_degrees: 80
  - id: nibble
    name: Nibble
    description: The small jaws of a flea that has growing to do.
    icon: weapon_nibble
    held: flea
    sound: bite
    verbs: [nibble]
    damage_min: 6
    damage_max: 6
    damage_type: piercing
    attack_interval: 110
    reach: 1.6
    arc_degrees: 80
  - id: fangs
    name: Fangs
    description: Jaws that have been sharpened on whatever comes down the drain.
    icon: weapon_fangs
    held: drain_flea
    sound: bite
    verbs: [bite, gnaw]
    damage_min: 13
    damage_max: 14
    damage_type: piercing
    attack_interval: 80
    reach: 1.6
    arc_degrees: 80
  - id: nip
    name: Nip
    description: One is nothing, but there is never only one.
    icon: weapon_nip
    held: mite
    sound: bite
    verbs: [nip]
    damage_min: 9
    damage_max: 9
    damage_type: piercing
    attack_interval: 200
    reach: 1.2
    arc_degrees: 80
  - id: shiv
    name: Shiv
    description: A short blade for purse strings, and for their owners.
    icon: weapon_shiv
    held: cutpurse
    sound: light_blade
    verbs: [stab, stick]
    damage_min: 11
    damage_max: 13
    damage_type: piercing
    attack_interval: 70
    reach: 1.7
    arc_degrees: 80
  - id: axe
    name: Axe
    description: A woodcutter's axe that has changed trades.
    icon: weapon_axe
    held: bandit
    sound: axe
    verbs: [chop, hack]
    damage_min: 11
    damage_max: 13
    attack_interval: 70
  - id: pike
    name: Pike
    description: A long point that strikes in a narrow line from well out of reach.
    icon: weapon_pike
    held: pikeman
    sound: polearm
    verbs: [skewer, jab]
    damage_min: 10
    damage_max: 12
    damage_type: piercing
    attack_interval: 75
    reach: 2.6
    arc_degrees: 80
  - id: spear
    name: Spear
    description: It is short enough to use from behind a shield.
    icon: weapon_spear
    held: sentinel
    sound: polearm
    verbs: [spear, jab]
    damage_min: 11
    damage_max: 12
    damage_type: piercing
    attack_interval: 90
    reach: 2.1
    arc_degrees: 80
  - id: rapier
    name: Rapier
    description: A thin, fast point that hurts more than it seems to.
    icon: weapon_rapier
    held: fencer
    sound: light_blade
    verbs: [pierce, prick]
    damage_min: 13
    damage_max: 15
    damage_type: piercing
    attack_interval: 70
    reach: 2
    arc_degrees: 80
  - id: bow
    name: Bow
    description: It reaches across a whole room, and is slow to draw.
    icon: weapon_bow
    held: archer
    sound: bow
    verbs: [shoot]
    damage_min: 12
    damage_max: 14
    damage_type: piercing
    attack_interval: 120
    ranged: true
    reach: 14
  - id: censer
    name: Censer
    description: Its smoke is a hex, which only a warded cloak keeps out.
    icon: weapon_censer
    held: controller
    sound: magic
    verbs: [scorch, hex]
    damage_min: 10
    damage_max: 11
    damage_type: hex
    attack_interval: 80
    reach: 2.4
  - id: club
    name: Most of a tree
    description: The branches have been taken off, mostly.
    icon: weapon_club
    held: ogre
    sound: blunt
    verbs: [club, flatten]
    damage_min: 7
    damage_max: 8
    damage_type: bludgeoning
    attack_interval: 80
    reach: 2.4
  - id: rolling-pin
    name: The rest of the tree
    description: It rolls pastry and visitors to the same thickness.
    icon: weapon_rolling_pin
    held: gristle
    sound: blunt
    verbs: [flatten, pound]
    damage_min: 8
    damage_max: 8
    damage_type: bludgeoning
    attack_interval: 55
    reach: 2.4
  - id: greatsword
    name: Crown-cleaver
    description: A king's sword, long enough to clear a wide arc of his court.
    icon: weapon_greatsword
    held: antler_king
    sound: blade
    verbs: [cleave, hew]
    damage_min: 9
    damage_max: 9
    attack_interval: 55
    reach: 2.5
    arc_degrees: 120
  - id: waster
    name: Wooden sword
    description: A practice sword, which teaches by bruises.
    icon: weapon_waster
    held: waster
    sound: blunt
    verbs: [rap, tap]
    damage_min: 3
    damage_max: 3
    damage_type: bludgeoning
    attack_interval: 150
  - id: cane
    name: Cane
    description: An examiner's cane, for pointing out mistakes.
    icon: weapon_cane
    held: cane
    sound: blunt
    verbs: [rap, tap]
    damage_min: 3
    damage_max: 3
    damage_type: bludgeoning
    attack_interval: 200
    steps: [{ pose: thrust }, { motion: outflank, delay_ticks: 40, windup_ticks: 54, pose: slip }]

armor:
  - id: gambeson
    name: Warden's gambeson
    description: Quilted cloth that takes a little off every cut, thrust and blow.
    icon: armor_gambeson
    worn: gambeson
    material: cloth
    reduction: { slashing: 1, piercing: 1, bludgeoning: 1 }
  - id: leather
    name: Boiled leather
    description: Hard hide that softens blows and cuts, but not a point.
    icon: armor_leather
    worn: leather
    material: leather
    reduction: { slashing: 1, bludgeoning: 2 }
  - id: mail
    name: Watch mail
    description: Iron rings that turn edges and points, but not a hammer.
    icon: armor_mail
    worn: mail
    material: mail
    reduction: { slashing: 2, piercing: 2 }
  - id: plate
    name: Sentinel's plate
    description: Steel that shrugs off cuts, though a point finds its gaps and a maul dents it.
    icon: armor_plate
    worn: plate
    material: plate
    reduction: { slashing: 3, piercing: 1, bludgeoning: 2 }
  - id: warded
    name: Warded cloak
    description: Its stitching keeps out hexes, and slows an arrow.
    icon: armor_warded
    worn: cloak
    material: cloth
    reduction: { hex: 4, piercing: 2 }
  - id: chitin
    name: Chitin
    description: A thin shell that blunts an edge.
    icon: armor_chitin
    worn: shell
    material: shell
    reduction: { slashing: 1 }
