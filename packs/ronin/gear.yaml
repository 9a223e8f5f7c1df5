weapons:
  # One press just before each swing climbs the combo. The third cut and the finisher spend ki.
  - id: katana
    name: Nameless katana
    description: Each cut is heavier than the last, and the third spends spare ki to bite deeper.
    icon: weapon_katana
    held: ronin
    sound: blade
    verbs: [cut, slice]
    damage_min: 8
    damage_max: 8
    reach: 2
    combo: [1, 1.15, 1.3]
    steps:
      - { pose: slash }
      - { pose: rise }
      - pose: chop
        modifiers: [{ of: damage_dealt, percent: 160, if: { resource: ki, at_least: 4 } }]
        effects: [damage, { kind: resource, resource: ki, amount: -1, recipient: self, if: { resource: ki, at_least: 4 } }]
    riposte: { effects: [damage, { kind: ready_maneuvers, duration_ticks: 45, recipient: self }] }
    finisher:
      modifiers: [{ of: damage_dealt, percent: 150, if: { resource: ki, at_least: 2 } }]
      effects:
        - { kind: damage, percent: 80 }
        - { kind: resource, resource: ki, amount: -2, recipient: self, if: { resource: ki, at_least: 2 } }

  - id: naginata
    name: Naginata
    description: A curved blade on a pole, quick for its length.
    icon: weapon_naginata
    held: samurai
    sound: polearm
    verbs: [sweep, cut]
    damage_min: 14
    damage_max: 14
    attack_interval: 70
    reach: 2.4
  - id: yari
    name: Yari
    description: A foot soldier's spear, which strikes in a narrow line.
    icon: weapon_yari
    held: ashigaru
    sound: polearm
    verbs: [spear, jab]
    damage_min: 13
    damage_max: 13
    damage_type: piercing
    attack_interval: 90
    reach: 2.4
    arc_degrees: 80
  - id: kama
    name: Kama
    description: A farmer's sickle, which nobody searches for.
    icon: weapon_kama
    held: assassin
    sound: light_blade
    verbs: [reap, slit]
    damage_min: 13
    damage_max: 13
    attack_interval: 70
    reach: 1.8
  - id: yumi
    name: Yumi
    description: A bow taller than its archer, with a range to match.
    icon: weapon_yumi
    held: bowman
    sound: bow
    verbs: [shoot]
    damage_min: 13
    damage_max: 13
    damage_type: piercing
    attack_interval: 140
    ranged: true
    reach: 13
  - id: open-hand
    name: Open hand
    description: A palm as wide as a tea tray, with a wrestler behind it.
    icon: weapon_open_hand
    held: wrestler
    sound: fist
    verbs: [slap, shove]
    damage_min: 11
    damage_max: 11
    damage_type: bludgeoning
    attack_interval: 80
    reach: 2.1
  - id: flute
    name: Iron flute
    description: It has five holes and weighs as much as a mace.
    icon: weapon_flute
    held: komuso
    sound: blunt
    verbs: [club, rap]
    damage_min: 12
    damage_max: 12
    damage_type: bludgeoning
    attack_interval: 90
    reach: 2
  - id: heirloom
    name: Ninety-nine
    description: A fast sword that is named for its tally, and wants one more.
    icon: weapon_heirloom
    held: champion
    sound: blade
    verbs: [cut, slice]
    damage_min: 12
    damage_max: 12
    attack_interval: 60
    reach: 2.4
  - id: staff
    name: Pilgrim's staff
    description: It is better for walking with.
    icon: weapon_staff
    held: monk
    sound: blunt
    verbs: [rap, prod]
    damage_min: 4
    damage_max: 4
    damage_type: bludgeoning
    attack_interval: 130
  - id: odachi
    name: Winter
    description: A sword as long as its lord is tall, which sweeps a wide arc.
    icon: weapon_odachi
    held: daimyo
    sound: blade
    verbs: [cleave, cut]
    damage_min: 10
    damage_max: 10
    attack_interval: 70
    reach: 2.6
    arc_degrees: 120

armor:
  - id: travelling-coat
    name: Travelling coat
    description: Layers of patched cotton that take a little off cuts and thrusts.
    icon: armor_travelling_coat
    worn: coat
    reduction: { slashing: 1, piercing: 1 }
  - id: lacquer
    name: Lacquered plates
    description: Laced plates that are best against points.
    icon: armor_lacquer
    worn: lacquer
    material: lacquer
    reduction: { slashing: 1, piercing: 2 }

# Kaede's
maneuvers:
  - id: draw-cut
    name: Draw cut
    description: "{resource_cost} ki, one line, and you are on the other side of them."
    icon: draw_cut
    pose: draw_cut
    resource: ki
    resource_cost: 3
    cooldown_ticks: 240
    range: 3.5
    shape: line
    width: 1.2
    charge: true
    effects: [{ kind: damage, percent: 240 }]
  - id: swallow-turn
    name: Swallow turn
    description: Out, back, and a kick that sends them {distance} m.
    icon: flurry
    resource: ki
    resource_cost: 2
    cooldown_ticks: 420
    steps:
      - { windup_ticks: 8, pose: rise }
      - { windup_ticks: 6, delay_ticks: 2, effects: [damage, { kind: push, distance: 2.5 }], pose: kick }
  - id: focused-breath
    name: Focused breath
    description: Regain {effects.1.amount} health, {effects.2.amount} stamina and {effects.3.amount} ki.
    icon: focused_breath
    pose: breathe
    aim: self
    cooldown_ticks: 1500
    action_cost: 10
    effects: [{ kind: heal, amount: 10 }, { kind: stamina, amount: 30 }, { kind: resource, resource: ki, amount: 2 }]
  - id: reed-in-wind
    name: Reed in the wind
    description: The next blow only grazes you.
    icon: flowing_recovery
    pose: ward
    aim: self
    stamina: 15
    cooldown_ticks: 840
    action_cost: 10
    effects: [{ kind: grant_reaction, reaction: glance, duration_ticks: 180 }]
