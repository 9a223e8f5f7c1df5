weapons:
  # One press just before each swing climbs the combo.
  - { id: katana, name: Nameless katana, damage_min: 7, damage_max: 9, crit_chance: 0.1, reach: 2, combo: [1, 1.15, 1.3] }
  - { id: naginata, name: Naginata, damage_min: 8, damage_max: 10, attack_interval: 80, reach: 2.4 }
  - { id: yari, name: Yari, damage_min: 7, damage_max: 8, damage_type: piercing, attack_interval: 100, reach: 2.4, arc_degrees: 80 }
  - { id: kama, name: Kama, damage_min: 9, damage_max: 11, attack_interval: 75, reach: 1.8 }
  - { id: staff, name: Pilgrim's staff, damage_min: 4, damage_max: 4, damage_type: bludgeoning, attack_interval: 130 }
  - { id: odachi, name: Winter, damage_min: 7, damage_max: 8, attack_interval: 75, reach: 2.6, arc_degrees: 120 }

armor:
  - { id: travelling-coat, name: Travelling coat, reduction: { slashing: 1, piercing: 1 } }
  - { id: lacquer, name: Lacquered plates, material: lacquer, reduction: { slashing: 1, piercing: 2 } }

maneuvers:
  - id: draw-cut
    name: Draw cut
    description: Three ki, one line, and you are on the other side of them.
    icon: draw_cut
    resource: ki
    resource_cost: 3
    cooldown_ticks: 240
    range: 3.5
    shape: line
    width: 1.2
    accuracy: 20
    charge: true
    effects: [{ kind: damage, percent: 180 }]
  - id: focused-breath
    name: Focused breath
    description: Stamina returns, and for five seconds you see more.
    icon: focused_breath
    aim: self
    cooldown_ticks: 900
    action_cost: 10
    effects: [{ kind: stamina, amount: 30 }, { kind: modify, stat: perception, amount: 2, duration_ticks: 300 }]
  - id: reed-in-wind
    name: Reed in the wind
    description: The next blow only grazes you.
    icon: flowing_recovery
    aim: self
    stamina: 15
    cooldown_ticks: 840
    action_cost: 10
    effects: [{ kind: grant_reaction, reaction: glance, duration_ticks: 180 }]
  - id: kiai
    name: Kiai
    description: A shout that knocks the feet from under you.
    icon: taunt
    cooldown_ticks: 600
    range: 3
    shape: wedge
    windup_ticks: 42
    effects: [{ kind: morale, amount: -10 }, { kind: apply_state, state: off_balance }]
  - id: last-word
    name: Last word
    description: Saved for the wounded.
    icon: desperate_strike
    intent: finish
    cooldown_ticks: 360
    range: 4
    shape: line
    width: 1.1
    windup_ticks: 48
    unguardable: true
    charge: true
    needs: { target_hp_below_percent: 40 }
    effects: [{ kind: damage, percent: 120 }]
  - id: smoke
    name: Smoke
    description: The next blow finds nobody there.
    icon: shadow_stepping
    aim: self
    cooldown_ticks: 720
    effects: [{ kind: grant_reaction, reaction: counter_step, duration_ticks: 150 }]
  - id: falling-snow
    name: Falling snow
    description: It covers everything in front of him.
    icon: judging_strike
    cooldown_ticks: 420
    range: 3.6
    shape: wedge
    arc_degrees: 150
    windup_ticks: 60
    unguardable: true
    effects: [{ kind: damage, percent: 130 }]
  - id: take-the-blade
    name: Take the blade
    description: He catches your sword between his palms.
    icon: disarm
    cooldown_ticks: 720
    range: 2.4
    windup_ticks: 45
    effects: [{ kind: damage, percent: 40 }, { kind: disarm, duration_ticks: 120 }]
