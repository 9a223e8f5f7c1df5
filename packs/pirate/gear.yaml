damage_types:
  - shot
  - { id: bludgeoning, bypass: { shell: 100 } } # a boot does what a blade cannot

templates:
  bleed: &bleed { kind: apply_status, status: bleeding, unless: { target_states: [guarded] } }

weapons:
  # Wide, shallow cuts that keep bleeding, and then the hilt.
  - id: cutlass
    name: Second-best cutlass
    description: Wide cuts that leave foes bleeding, and a third that shoves them back.
    icon: weapon_cutlass
    held: captain
    sound: blade
    verbs: [slash, cut, carve]
    damage_min: 6
    damage_max: 8
    crit_chance: 0.1
    arc_degrees: 160
    steps:
      - { effects: [damage, *bleed], pose: slash }
      - { effects: [damage, *bleed], pose: rise }
      - { effects: [damage, { kind: push, distance: 1, unless: { target_states: [guarded] } }], pose: sweep }
    riposte: { shape: circle, radius: 2.8, effects: [{ kind: damage, percent: 80 }, *bleed] }
    finisher: { effects: [{ kind: damage, percent: 90 }, { kind: push, distance: 3.5 }] }

  - id: hatchet
    name: Boarding axe
    description: It is meant for rigging, and is not fussy.
    icon: weapon_hatchet
    held: mutineer
    sound: axe
    verbs: [chop, hack]
    damage_min: 15
    damage_max: 16
    attack_interval: 80
  - id: boat-hook
    name: Boat hook
    description: It fetches boats, barrels and people who are leaving.
    icon: weapon_boat_hook
    held: bosun
    sound: polearm
    verbs: [gaff, hook]
    damage_min: 11
    damage_max: 12
    damage_type: piercing
    attack_interval: 80
    reach: 2.3
  - id: ladle
    name: Ladle
    description: It is still hot from the pot.
    icon: weapon_ladle
    held: cook
    sound: blunt
    verbs: [clout, ladle]
    damage_min: 12
    damage_max: 13
    damage_type: bludgeoning
    attack_interval: 90
    reach: 2
  - id: linstock
    name: Slow match
    description: A burning cord on a stick, held much too near the powder.
    icon: weapon_linstock
    held: powder_monkey
    sound: thrown
    verbs: [singe, scorch]
    damage_min: 10
    damage_max: 11
    damage_type: shot
    attack_interval: 110
  - id: blunderbuss
    name: Blunderbuss
    description: It fires whatever was swept off the deck, and takes an age to load.
    icon: weapon_blunderbuss
    held: deckhand
    sound: gun
    verbs: [blast, pepper]
    damage_min: 13
    damage_max: 15
    damage_type: shot
    attack_interval: 160
    ranged: true
    reach: 10
    missile: shot
  - id: harpoon
    name: Harpoon
    description: It is thrown from far off, and has a line on it.
    icon: weapon_harpoon
    held: harpooner
    sound: thrown
    verbs: [harpoon, spear]
    damage_min: 14
    damage_max: 14
    damage_type: piercing
    attack_interval: 110
    ranged: true
    reach: 9
  - id: nibble
    name: Nibble
    description: A sand flea's jaws, which find the gap above a boot.
    icon: weapon_nibble_pirate
    held: sand_flea
    sound: bite
    verbs: [nibble]
    damage_min: 12
    damage_max: 12
    damage_type: piercing
    attack_interval: 90
    reach: 1.5
    arc_degrees: 80
  - id: claw
    name: The big claw
    description: The larger of the two, and the one to watch.
    icon: weapon_claw
    held: reef_crab
    sound: claw
    verbs: [pinch, crush]
    damage_min: 10
    damage_max: 11
    damage_type: bludgeoning
    attack_interval: 80
    reach: 2.1
  - id: best-cutlass
    name: Your best cutlass
    description: It has a longer reach than your second-best, and he knows it.
    icon: weapon_best_cutlass
    held: dread_captain
    sound: blade
    verbs: [slash, carve]
    damage_min: 11
    damage_max: 11
    attack_interval: 70
    reach: 2.3
    arc_degrees: 120

armor:
  - id: greatcoat
    name: Greatcoat
    description: Wool so stiff with salt that it takes a little off everything.
    icon: armor_greatcoat
    worn: coat
    reduction: { slashing: 1, piercing: 1, bludgeoning: 1, shot: 1 }
  - id: shell
    name: Reef shell
    description: It turns blades and shot, but a boot cracks it.
    icon: armor_shell
    worn: shell
    material: shell
    reduction: { slashing: 2, piercing: 2, shot: 2, bludgeoning: 2 }

# Captain Marrow's
maneuvers:
  - id: boot
    name: The boot
    description: Cracks shells, and sends anyone {distance} m. Twice that on a wet deck.
    icon: push_back
    pose: kick
    cooldown_ticks: 420
    windup_ticks: 6
    range: 2.2
    accuracy: 20
    terrain_bonuses: [{ terrain: slick, hit: 10, damage: 3 }]
    effects: [{ kind: damage, percent: 130, damage_type: bludgeoning }, { kind: push, distance: 2.5 }]
  - id: dirty-trick
    name: Dirty trick
    description: Sand, mostly. Everyone in front of you is staggered and exposed.
    icon: feint
    pose: scatter
    cooldown_ticks: 720
    windup_ticks: 6
    range: 3
    shape: wedge
    arc_degrees: 140
    accuracy: 20
    action_cost: 10
    effects:
      - { kind: apply_state, state: exposed, duration_ticks: 120 }
      - { kind: apply_state, state: staggered, duration_ticks: 45 }
  - id: grog
    name: Grog
    description: Medicinal.
    icon: second_wind
    pose: drink
    aim: self
    cooldown_ticks: 1500
    windup_ticks: 6
    effects: [{ kind: heal_over_time, amount: 4, duration_ticks: 240, period_ticks: 60 }]
  - id: clear-the-deck
    name: Clear the deck
    description: Spend {resource_cost} swagger to cut everyone round you and drive them back.
    icon: flurry
    pose: spin
    resource: swagger
    resource_cost: 40
    cooldown_ticks: 480
    windup_ticks: 6
    shape: circle
    radius: 2.8
    accuracy: 20
    effects: [damage, { <<: *bleed, stacks: 2 }, { kind: push, distance: 1.5 }]
