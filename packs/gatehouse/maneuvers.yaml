maneuvers:
  # Ysolde's
  - id: bash
    name: Bash
    description: A shield in the teeth. Breaks a wind-up, and throws them into whatever is behind.
    pose: bash
    stamina: 20
    cooldown_ticks: 360
    range: 2
    effects:
      - { kind: damage, percent: 130, damage_type: bludgeoning }
      - { kind: apply_state, state: staggered, duration_ticks: 40 }
      - { kind: push, distance: 2.5 }
  - id: feint
    name: Feint
    description: Show them one blade and mean another. Exposes the target, shakes their nerve and readies your swing.
    pose: feint
    stamina: 15
    cooldown_ticks: 480
    range: 2.2
    action_cost: 10
    effects: [{ kind: apply_state, state: exposed, duration_ticks: 120 }, { kind: morale, amount: -20 }, ready_swing]
  - id: rally
    name: Rally
    description: Spend five torchlight to mend and find your feet.
    pose: rally
    aim: self
    resource: torchlight
    resource_cost: 5
    cooldown_ticks: 780
    effects:
      - { kind: heal, amount: 14 }
      - { kind: clear_state, state: off_balance }
  - id: sweep
    name: Sweep
    description: One turn on the heel, for everyone in reach.
    icon: flurry
    pose: spin
    stamina: 25
    cooldown_ticks: 360
    range: 2.4
    shape: circle
    radius: 2.4
    effects: [{ kind: damage, percent: 90 }, { kind: push, distance: 1.5 }]
  - id: disarm
    name: Disarm
    description: They fight bare-handed for four seconds.
    pose: twist
    stamina: 20
    cooldown_ticks: 720
    range: 2
    effects: [{ kind: disarm, duration_ticks: 240 }]
  - id: parry
    name: Ready parry
    description: The next blow in three seconds is turned aside for you.
    icon: riposte
    pose: ward
    aim: self
    stamina: 20
    cooldown_ticks: 720
    action_cost: 10
    effects: [{ kind: grant_reaction, reaction: parry, duration_ticks: 180 }]

  # Her companions'
  - id: bellow
    name: Bellow
    description: Bram has views on their mothers, and is ready to step in front of you again.
    icon: taunt
    pose: shout
    cooldown_ticks: 720
    range: 3
    shape: circle
    radius: 3
    windup_ticks: 30
    effects: [{ kind: taunt, duration_ticks: 180 }, regain_reaction]
  - id: lamplight
    name: Lamplight
    description: Mends an ally over four seconds.
    icon: flowing_recovery
    pose: cast
    aim: ally
    range: 8
    cooldown_ticks: 660
    windup_ticks: 40
    effects: [{ kind: heal_over_time, amount: 1, duration_ticks: 240, period_ticks: 60 }]

  # Their foes'. What cannot be guarded winds up for at least 45 ticks.
  - id: mend
    name: Mend
    description: Undoes a good deal of your work.
    icon: second_wind
    pose: cast
    aim: ally
    range: 10
    cooldown_ticks: 170
    windup_ticks: 50
    effects: [{ kind: heal, amount: 14 }]
  - id: slam
    name: Slam
    description: Be somewhere else.
    icon: power_attack
    pose: slam
    cooldown_ticks: 480
    range: 3
    shape: circle
    anchor: target
    radius: 1.7
    windup_ticks: 66
    unguardable: true
    effects: [{ kind: damage, percent: 120 }]
  - id: stampede
    name: Stampede
    description: A straight line, and no brakes.
    icon: boar_rush
    pose: charge
    cooldown_ticks: 420
    range: 7
    shape: line
    width: 1.8
    windup_ticks: 60
    unguardable: true
    charge: true
    effects: [{ kind: damage, percent: 70 }, { kind: push, distance: 0.5 }]
  - id: bad-air
    name: Bad air
    description: A cloud that hides the hexer and sickens you.
    icon: shadow_stepping
    pose: scatter
    cooldown_ticks: 420
    range: 8
    shape: circle
    anchor: target
    radius: 1.8
    windup_ticks: 50
    unguardable: true
    effects: [{ kind: tag_zone, tags: [obscured], hazard: miasma, radius: 1.8, duration_ticks: 360 }]
  - id: chain
    name: Censer chain
    description: Catches you and holds you there. It is hot.
    icon: gravitic_grasping
    pose: pull
    cooldown_ticks: 480
    range: 6
    shape: line
    width: 1
    windup_ticks: 45
    effects:
      - { kind: damage, percent: 50 }
      - { kind: damage_over_time, amount: 1, duration_ticks: 120, period_ticks: 60 }
      - { kind: pull, distance: 0.5 }
      - { kind: apply_state, state: pinned, duration_ticks: 50 }
  - id: reaping
    name: Reaping
    description: The whole floor round the king.
    icon: judging_strike
    pose: spin
    cooldown_ticks: 400
    range: 3
    shape: circle
    radius: 3
    windup_ticks: 66
    unguardable: true
    effects: [{ kind: damage, percent: 130 }]
  - id: pyre
    name: Pyre
    description: He would rather burn the hall than leave it.
    icon: desperate_strike
    pose: rally
    cooldown_ticks: 360
    range: 9
    shape: circle
    anchor: target
    radius: 1.6
    windup_ticks: 54
    unguardable: true
    effects: [{ kind: tag_zone, hazard: coals, radius: 1.6, duration_ticks: 420 }]
