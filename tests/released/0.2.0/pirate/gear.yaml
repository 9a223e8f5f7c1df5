damage_types:
  - shot
  - { id: bludgeoning, bypass: { shell: 100 } } # a boot does what a blade cannot

weapons:
  - { id: cutlass, name: Second-best cutlass, damage_min: 7, damage_max: 9, crit_chance: 0.1, arc_degrees: 120 }
  - { id: hatchet, name: Boarding axe, damage_min: 8, damage_max: 9, attack_interval: 90 }
  - { id: blunderbuss, name: Blunderbuss, damage_min: 6, damage_max: 7, damage_type: shot, attack_interval: 190, ranged: true, reach: 10, missile: shot }
  - { id: nibble, name: Nibble, damage_min: 6, damage_max: 6, damage_type: piercing, attack_interval: 110, reach: 1.5, arc_degrees: 80 }
  - { id: claw, name: The big claw, damage_min: 6, damage_max: 7, damage_type: bludgeoning, attack_interval: 100, reach: 2.1 }
  - { id: best-cutlass, name: Your best cutlass, damage_min: 7, damage_max: 8, attack_interval: 75, reach: 2.3, arc_degrees: 120 }

armor:
  - { id: greatcoat, name: Greatcoat, reduction: { slashing: 1, piercing: 1, bludgeoning: 1, shot: 1 } }
  - { id: shell, name: Reef shell, material: shell, reduction: { slashing: 3, piercing: 3, shot: 3, bludgeoning: 3 } }

maneuvers:
  - id: boot
    name: The boot
    description: Cracks shells, and does more on a wet deck.
    icon: push_back
    stamina: 15
    cooldown_ticks: 330
    range: 2
    terrain_bonuses: [{ terrain: slick, hit: 10, damage: 3 }]
    effects: [{ kind: damage, damage_type: bludgeoning }, { kind: push, distance: 1 }]
  - id: dirty-trick
    name: Dirty trick
    description: Sand, mostly. Leaves them exposed and clumsy.
    icon: feint
    stamina: 15
    cooldown_ticks: 600
    range: 2.4
    action_cost: 10
    effects:
      - { kind: apply_state, state: exposed, duration_ticks: 120 }
      - { kind: modify, stat: cunning, amount: -2, duration_ticks: 240 }
  - id: grog
    name: Grog
    description: Medicinal.
    icon: second_wind
    aim: self
    cooldown_ticks: 1500
    effects: [{ kind: heal_over_time, amount: 2, duration_ticks: 240, period_ticks: 60 }]
  - id: pinch
    name: Pinch
    description: It does not let go at once.
    icon: sea_hardened_grip
    cooldown_ticks: 540
    range: 2.2
    shape: wedge
    arc_degrees: 70
    windup_ticks: 54
    unguardable: true
    effects: [{ kind: damage, percent: 80 }, { kind: apply_state, state: pinned, duration_ticks: 60 }]
  - id: grapnel
    name: Grapnel
    description: Nobody leaves early.
    icon: grapple
    cooldown_ticks: 540
    range: 6
    shape: line
    width: 1
    windup_ticks: 45
    effects: [{ kind: damage, percent: 60 }, { kind: pull, distance: 1.5 }]
  - id: broadside
    name: Broadside
    description: He is willing to shoot through his own ship.
    icon: precise_shot
    cooldown_ticks: 400
    range: 14
    shape: line
    width: 2.2
    windup_ticks: 66
    unguardable: true
    effects: [{ kind: damage, percent: 130, damage_type: shot }, { kind: push, distance: 1 }]
