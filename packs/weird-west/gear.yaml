damage_types: [lead, grit]

weapons:
  - { id: six-gun, name: Six-gun, damage_min: 7, damage_max: 9, damage_type: lead, crit_chance: 0.1, ranged: true, reach: 7, missile: bullet }
  - { id: rusty-iron, name: Rusty iron, damage_min: 7, damage_max: 8, damage_type: lead, attack_interval: 120, ranged: true, reach: 10, missile: bullet }
  - { id: peacemaker, name: Peacemaker, damage_min: 7, damage_max: 8, damage_type: lead, attack_interval: 80, ranged: true, reach: 11, missile: bullet }
  - { id: bowie, name: Bowie knife, damage_min: 7, damage_max: 8, attack_interval: 85, reach: 1.8 }
  - { id: spade, name: Own spade, damage_min: 7, damage_max: 8, damage_type: bludgeoning, attack_interval: 100, reach: 2.1 }
  - { id: scour, name: Scour, damage_min: 8, damage_max: 9, damage_type: grit, attack_interval: 85 }

armor:
  - { id: poncho, name: Poncho, reduction: { slashing: 1, bludgeoning: 1, lead: 1, grit: 1 } }
  - { id: past-caring, name: Past caring, reduction: { lead: 1 } }

maneuvers:
  - id: fan
    name: Fan the hammer
    description: Everything in the cylinder, at everyone in front.
    icon: quick_draw
    stamina: 25
    cooldown_ticks: 480
    range: 4
    shape: wedge
    arc_degrees: 60
    effects: [{ kind: damage, percent: 110 }, { kind: push, distance: 1 }]
  - id: lasso
    name: Lasso
    description: Holds one of them where they stand.
    icon: grapple
    stamina: 15
    cooldown_ticks: 600
    range: 5
    effects: [{ kind: apply_state, state: pinned, duration_ticks: 120 }]
  - id: canteen
    name: Canteen
    description: Washes out the dust, and some of the hurt.
    icon: second_wind
    aim: self
    cooldown_ticks: 1320
    effects: [{ kind: heal, amount: 6 }, { kind: resource, resource: dust, amount: -50 }]
  - id: whirl
    name: Whirl
    description: Leaves a dust devil where you were standing.
    icon: shadow_stepping
    cooldown_ticks: 540
    range: 7
    shape: circle
    anchor: target
    radius: 1.6
    windup_ticks: 50
    unguardable: true
    effects: [{ kind: tag_zone, tags: [obscured], hazard: dust-devil, radius: 1.6, duration_ticks: 360 }]
  - id: dynamite
    name: Dynamite
    description: The fuse is about a second long.
    icon: desperate_strike
    cooldown_ticks: 420
    range: 10
    shape: circle
    anchor: target
    radius: 2
    windup_ticks: 66
    unguardable: true
    effects: [{ kind: damage, amount: 10 }, { kind: push, distance: 1.5 }]
  - id: sentence
    name: Sentence
    description: One line, no appeal.
    icon: judging_strike
    cooldown_ticks: 360
    range: 12
    shape: line
    width: 1.3
    windup_ticks: 54
    unguardable: true
    effects:
      - { kind: damage }
      - { kind: damage_over_time, amount: 1, duration_ticks: 180, period_ticks: 60, stacking: stack, max_stacks: 2 }
