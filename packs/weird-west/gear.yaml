damage_types: [lead, grit]

weapons:
  - id: six-gun
    name: Six-gun
    damage_min: 7
    damage_max: 9
    damage_type: lead
    crit_chance: 0.1
    ranged: true
    reach: 7
    missile: bullet
    steps: [{}, {}, {}, {}, {}, { percent: 200 }] # she saves the good bullet for last
    riposte: { effects: [damage, { kind: push, distance: 0.8 }] }
    finisher: { effects: [damage, { kind: morale, amount: -10, recipient: foes_near, radius: 6 }] }

  - { id: rusty-iron, name: Rusty iron, damage_min: 14, damage_max: 15, damage_type: lead, attack_interval: 130, ranged: true, reach: 10, missile: bullet }
  - { id: peacemaker, name: Peacemaker, damage_min: 11, damage_max: 12, damage_type: lead, attack_interval: 60, reach: 3, arc_degrees: 80 } # he only fires point-blank
  - { id: bowie, name: Bowie knife, damage_min: 14, damage_max: 15, attack_interval: 75, reach: 1.8 }
  - { id: spade, name: Own spade, damage_min: 15, damage_max: 15, damage_type: bludgeoning, attack_interval: 90, reach: 2.3 }
  - { id: scour, name: Scour, damage_min: 15, damage_max: 16, damage_type: grit, attack_interval: 75 }
  - { id: mallet, name: Coffin mallet, damage_min: 15, damage_max: 16, damage_type: bludgeoning, attack_interval: 62, reach: 2.2 }
  - { id: good-book, name: The good book, damage_min: 11, damage_max: 12, damage_type: grit, attack_interval: 130, ranged: true, reach: 8, missile: orb }
  - { id: pick, name: Pick, damage_min: 11, damage_max: 12, damage_type: bludgeoning, attack_interval: 100, reach: 2 }
  - { id: horns, name: Horns, damage_min: 11, damage_max: 12, damage_type: bludgeoning, attack_interval: 80, reach: 2.2 }

armor:
  - { id: poncho, name: Poncho, reduction: { slashing: 1, bludgeoning: 1, lead: 1, grit: 1 } }
  - { id: past-caring, name: Past caring, reduction: { lead: 1 } }

# Calla's
maneuvers:
  - id: fan
    name: Fan the hammer
    description: Everything in the cylinder, at everyone in front. No guard stops it.
    icon: quick_draw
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
    aim: self
    cooldown_ticks: 1320
    effects: [{ kind: heal, amount: 14 }, { kind: resource, resource: dust, amount: -50 }]
