damage_types: [lead, grit]

weapons:
  - id: six-gun
    name: Six-gun
    description: Five plain shots, and a sixth that hits twice as hard.
    icon: weapon_six_gun
    held: drifter
    sound: gun
    verbs: [shoot, plug, drill]
    damage_min: 7
    damage_max: 9
    damage_type: lead
    crit_chance: 0.1
    ranged: true
    reach: 7
    missile: bullet
    steps: [{ pose: shoot }, { pose: snap_shot }, { pose: shoot }, { pose: snap_shot }, { pose: shoot }, { percent: 200, pose: kneeling_shot }] # she saves the good bullet for last
    riposte: { effects: [damage, { kind: push, distance: 0.8 }] }
    finisher: { effects: [damage, { kind: morale, amount: -10, recipient: foes_near, radius: 6 }] }

  - id: rusty-iron
    name: Rusty iron
    description: It is slow to cock, but it goes off in the end.
    icon: weapon_rusty_iron
    held: outlaw
    sound: gun
    verbs: [shoot, wing]
    damage_min: 14
    damage_max: 15
    damage_type: lead
    attack_interval: 130
    ranged: true
    reach: 10
    missile: bullet
  - id: peacemaker # he only fires point-blank
    name: Peacemaker
    description: The marshal fires it only at point-blank range, and quickly.
    icon: weapon_peacemaker
    held: marshal
    sound: gun
    verbs: [shoot, drill]
    damage_min: 11
    damage_max: 12
    damage_type: lead
    attack_interval: 60
    reach: 3
    arc_degrees: 80
  - id: bowie
    name: Bowie knife
    description: A knife for skinning, and for ending arguments.
    icon: weapon_bowie
    held: knife_man
    sound: light_blade
    verbs: [slash, stick]
    damage_min: 14
    damage_max: 15
    attack_interval: 75
    reach: 1.8
  - id: spade
    name: Own spade
    description: He dug himself out with it.
    icon: weapon_spade
    held: revenant
    sound: blunt
    verbs: [clout, flatten]
    damage_min: 15
    damage_max: 15
    damage_type: bludgeoning
    attack_interval: 90
    reach: 2.3
  - id: scour
    name: Scour
    description: A fistful of the desert, moving very fast.
    icon: weapon_scour
    held: dust_spirit
    sound: magic
    verbs: [scour, flay]
    damage_min: 15
    damage_max: 16
    damage_type: grit
    attack_interval: 75
  - id: mallet
    name: Coffin mallet
    description: It closes coffins, and drums up trade for them.
    icon: weapon_mallet_west
    held: undertaker
    sound: blunt
    verbs: [hammer, nail]
    damage_min: 15
    damage_max: 16
    damage_type: bludgeoning
    attack_interval: 62
    reach: 2.2
  - id: good-book
    name: The good book
    description: Its verses carry a long way, and land hard.
    icon: weapon_good_book
    held: preacher
    sound: magic
    verbs: [smite, damn]
    damage_min: 11
    damage_max: 12
    damage_type: grit
    attack_interval: 130
    ranged: true
    reach: 8
    missile: orb
  - id: pick
    name: Pick
    description: It has never struck gold, and will settle for you.
    icon: weapon_pick
    held: prospector
    sound: axe
    verbs: [pick, gouge]
    damage_min: 11
    damage_max: 12
    damage_type: bludgeoning
    attack_interval: 100
    reach: 2
  - id: horns
    name: Horns
    description: They are six feet from tip to tip.
    icon: weapon_horns
    held: longhorn
    sound: blunt
    verbs: [gore, toss]
    damage_min: 11
    damage_max: 12
    damage_type: bludgeoning
    attack_interval: 80
    reach: 2.2

armor:
  - id: poncho
    name: Poncho
    description: Thick wool that takes a little off whatever the desert sends.
    icon: armor_poncho
    worn: poncho
    reduction: { slashing: 1, bludgeoning: 1, lead: 1, grit: 1 }
  - id: past-caring
    name: Past caring
    description: One more bullet hole makes little difference.
    icon: armor_past_caring
    worn: ribs
    reduction: { lead: 1 }

# Calla's
maneuvers:
  - id: fan
    name: Fan the hammer
    description: Everything in the cylinder, at everyone in front. No guard stops it.
    icon: quick_draw
    pose: snap_shot
    stamina: 10
    windup_ticks: 6
    cooldown_ticks: 420
    range: 4
    shape: wedge
    arc_degrees: 70
    unguardable: true
    effects: [{ kind: damage, percent: 220 }, { kind: push, distance: 2 }]
  - id: lasso
    name: Lasso
    description: Pulls one of them off their feet, and holds them there.
    icon: grapple
    pose: throw
    windup_ticks: 6
    cooldown_ticks: 600
    range: 5
    unguardable: true
    effects:
      - { kind: apply_state, state: pinned, duration_ticks: 120 }
      - { kind: apply_state, state: staggered, duration_ticks: 90 }
  - id: canteen
    name: Canteen
    description: Washes out the dust, and {effects.1.amount} of the hurt.
    icon: second_wind
    pose: drink
    aim: self
    cooldown_ticks: 1320
    effects: [{ kind: heal, amount: 14 }, { kind: resource, resource: dust, amount: -50 }]
