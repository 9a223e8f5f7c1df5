weapons:
  # One press just before each swing climbs the combo. The third cut and the finisher spend ki.
  - id: katana
    name: Nameless katana
    damage_min: 8
    damage_max: 8
    reach: 2
    combo: [1, 1.15, 1.3]
    steps:
      - {}
      - {}
      - modifiers: [{ of: damage_dealt, percent: 160, if: { resource: ki, at_least: 4 } }]
        effects: [damage, { kind: resource, resource: ki, amount: -1, recipient: self, if: { resource: ki, at_least: 4 } }]
    riposte: { effects: [damage, { kind: ready_maneuvers, duration_ticks: 45, recipient: self }] }
    finisher:
      modifiers: [{ of: damage_dealt, percent: 150, if: { resource: ki, at_least: 2 } }]
      effects:
        - { kind: damage, percent: 80 }
        - { kind: resource, resource: ki, amount: -2, recipient: self, if: { resource: ki, at_least: 2 } }

  - { id: naginata, name: Naginata, damage_min: 14, damage_max: 14, attack_interval: 70, reach: 2.4 }
  - { id: yari, name: Yari, damage_min: 13, damage_max: 13, damage_type: piercing, attack_interval: 90, reach: 2.4, arc_degrees: 80 }
  - { id: kama, name: Kama, damage_min: 13, damage_max: 13, attack_interval: 70, reach: 1.8 }
  - { id: yumi, name: Yumi, damage_min: 13, damage_max: 13, damage_type: piercing, attack_interval: 140, ranged: true, reach: 13 }
  - { id: open-hand, name: Open hand, damage_min: 11, damage_max: 11, damage_type: bludgeoning, attack_interval: 80, reach: 2.1 }
  - { id: flute, name: Iron flute, damage_min: 12, damage_max: 12, damage_type: bludgeoning, attack_interval: 90, reach: 2 }
  - { id: heirloom, name: Ninety-nine, damage_min: 12, damage_max: 12, attack_interval: 60, reach: 2.4 }
  - { id: staff, name: Pilgrim's staff, damage_min: 4, damage_max: 4, damage_type: bludgeoning, attack_interval: 130 }
  - { id: odachi, name: Winter, damage_min: 10, damage_max: 10, attack_interval: 70, reach: 2.6, arc_degrees: 120 }

armor:
  - { id: travelling-coat, name: Travelling coat, reduction: { slashing: 1, piercing: 1 } }
  - { id: lacquer, name: Lacquered plates, material: lacquer, reduction: { slashing: 1, piercing: 2 } }

# Kaede's
maneuvers:
  - id: draw-cut
    name: Draw cut
    description: "{resource_cost} ki, one line, and you are on the other side of them."
    icon: draw_cut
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
      - { windup_ticks: 8 }
      - { windup_ticks: 6, delay_ticks: 2, effects: [damage, { kind: push, distance: 2.5 }] }
  - id: focused-breath
    name: Focused breath
    description: Regain {effects.1.amount} health, {effects.2.amount} stamina and {effects.3.amount} ki.
    icon: focused_breath
    aim: self
    cooldown_ticks: 1500
    action_cost: 10
    effects: [{ kind: heal, amount: 10 }, { kind: stamina, amount: 30 }, { kind: resource, resource: ki, amount: 2 }]
  - id: reed-in-wind
    name: Reed in the wind
    description: The next blow only grazes you.
    icon: flowing_recovery
    aim: self
    stamina: 15
    cooldown_ticks: 840
    action_cost: 10
    effects: [{ kind: grant_reaction, reaction: glance, duration_ticks: 180 }]
