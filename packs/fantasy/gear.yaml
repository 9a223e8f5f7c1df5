# Damage is the roll times the wielder's vigor, over an ordinary fighter's. Times are ticks: 60 a second.
weapons:
  - id: longbow
    name: Longbow
    damage_min: 7
    damage_max: 9
    damage_type: piercing
    crit_chance: 0.1
    ranged: true
    reach: 8
    steps: [{}, {}, { effects: [{ kind: damage, percent: 130 }, { kind: push, distance: 1 }] }]
    riposte: { effects: [damage, { kind: apply_status, status: hobbled }] }
    finisher: { effects: [damage, { kind: push, distance: 3 }] }
  - id: longsword
    name: Longsword
    damage_min: 9
    damage_max: 11
    crit_chance: 0.1
    combo: [1, 1.1, 1.3]
    riposte: { percent: 130 }
    finisher: { shape: wedge, range: 2.6, arc_degrees: 180 }

  - { id: cleaver, name: Cleaver, damage_min: 14, damage_max: 15, attack_interval: 80, reach: 1.8 }
  - { id: short-bow, name: Short bow, damage_min: 14, damage_max: 15, damage_type: piercing, attack_interval: 130, ranged: true, reach: 12 }
  - { id: stick, name: Sacred stick, damage_min: 11, damage_max: 12, damage_type: bludgeoning, attack_interval: 130, ranged: true, reach: 8, missile: orb }
  - { id: barrow-blade, name: Barrow blade, damage_min: 14, damage_max: 15, attack_interval: 70, reach: 2.2 }
  - { id: fangs, name: Fangs, damage_min: 15, damage_max: 16, damage_type: piercing, attack_interval: 70, reach: 1.8 }
  - { id: cap, name: Cap, damage_min: 14, damage_max: 15, damage_type: bludgeoning, attack_interval: 90, reach: 2 }
  - { id: milestone, name: Milestone, damage_min: 10, damage_max: 11, damage_type: bludgeoning, attack_interval: 80, reach: 2.4 }
  - { id: bough, name: Bough, damage_min: 9, damage_max: 10, damage_type: bludgeoning, attack_interval: 70, reach: 2.8 }

armor:
  - { id: jerkin, name: Leather jerkin, reduction: { slashing: 1, bludgeoning: 1 } }
  - { id: bare-bones, name: Mostly gaps, reduction: { slashing: 1, piercing: 1 } }

# Rowan's. A maneuver is a cost, an area and a list of effects.
maneuvers:
  - id: power-attack
    name: Full draw
    description: One arrow through every foe and shield in a line, which throws them {distance} m.
    icon: precise_shot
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
    aim: self
    cooldown_ticks: 1500
    effects: [{ kind: heal, amount: 14 }]
