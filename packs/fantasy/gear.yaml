# Damage is the roll times the wielder's vigor, over an ordinary fighter's. Times are ticks: 60 a second.
weapons:
  - { id: longsword, name: Longsword, damage_min: 7, damage_max: 9, crit_chance: 0.1 }
  - { id: cleaver, name: Cleaver, damage_min: 7, damage_max: 8, attack_interval: 90, reach: 1.7 }
  - { id: barrow-blade, name: Barrow blade, damage_min: 8, damage_max: 9, attack_interval: 90 }
  - { id: stick, name: Sacred stick, damage_min: 5, damage_max: 5, damage_type: bludgeoning, attack_interval: 130 }
  - { id: milestone, name: Milestone, damage_min: 6, damage_max: 7, damage_type: bludgeoning, attack_interval: 90, reach: 2.4 }

armor:
  - { id: jerkin, name: Leather jerkin, reduction: { slashing: 1, bludgeoning: 1 } }
  - { id: bare-bones, name: Nothing to cut, reduction: { slashing: 1, piercing: 3 } }

# A maneuver is a cost, an area and a list of effects.
maneuvers:
  - id: power-attack
    name: Power attack
    description: Slow to start, and half as hard again.
    icon: power_attack
    stamina: 25
    cooldown_ticks: 420
    range: 2
    windup_ticks: 20
    effects: [{ kind: damage, percent: 150 }]
  - id: second-wind
    name: Second wind
    description: Mends a little, once in a long while.
    icon: second_wind
    aim: self
    cooldown_ticks: 1500
    effects: [{ kind: heal, amount: 8 }]
  - id: poultice
    name: Poultice
    description: Mostly moss. It works anyway.
    icon: flowing_recovery
    aim: ally
    range: 9
    cooldown_ticks: 300
    windup_ticks: 50
    effects: [{ kind: heal, amount: 10 }]
  - id: stomp
    name: Stomp
    description: No guard stops it. Step out of the circle.
    icon: stone_stand
    cooldown_ticks: 480
    range: 2.6
    shape: circle
    radius: 2.6
    windup_ticks: 66 # what cannot be guarded needs at least 45
    unguardable: true
    effects: [{ kind: damage }, { kind: push, distance: 1.5 }]
