# The foes' signatures. Amber is guarded, teal is braced against, and crimson is left.
maneuvers:
  - id: up-the-leg
    name: Up the leg
    description: Over your hat, and a bite on landing.
    icon: underflow_leap
    cooldown_ticks: 240
    intent: attack
    steps: [{ motion: outflank, pose: spring }, { windup_ticks: 31, pose: slash }]
  - id: snip-snap
    name: Snip, snap
    description: The small claw is quick, and the big one is late.
    icon: flurry
    cooldown_ticks: 200
    steps: [{ pose: slash }, { windup_ticks: 30, pose: thrust }, { windup_ticks: 56, pose: overhead }]
  - id: pinch
    name: Pinch
    description: It does not let go at once.
    icon: sea_hardened_grip
    pose: sweep
    cooldown_ticks: 540
    range: 2.2
    shape: wedge
    arc_degrees: 70
    windup_ticks: 50
    answer: dash
    effects: [{ kind: damage, percent: 80 }, { kind: apply_state, state: pinned, duration_ticks: 60 }]
  - id: swig
    name: Swig
    description: One for courage, and two for you.
    icon: second_wind
    cooldown_ticks: 260
    intent: attack
    steps: [{ stance: brace }, { windup_ticks: 45, pose: chop }, { windup_ticks: 30, pose: rise }]
  - id: dirty-fighting
    name: Dirty fighting
    description: The axe, and then he ducks round behind you.
    icon: shadow_stepping
    cooldown_ticks: 260
    steps: [{ windup_ticks: 30, pose: slash }, { motion: outflank, percent: 85, pose: slip }]
  - id: grapnel
    name: Grapnel
    description: Nobody leaves early, unless they brace.
    icon: grapple
    cooldown_ticks: 360
    intent: attack
    steps:
      - { shape: line, range: 6, width: 1, answer: brace, effects: [{ kind: damage, percent: 25 }, { kind: pull, distance: 1.5 }], pose: pull }
      - { windup_ticks: 31, pose: chop }
  - id: heave-ho
    name: Heave ho
    description: Two shoves with the shaft, and then his shoulder.
    icon: push_back
    cooldown_ticks: 170
    intent: attack
    steps:
      - { answer: brace, effects: [{ kind: damage, percent: 75 }, { kind: push, distance: 0.5 }], pose: push }
      - { answer: brace, effects: [{ kind: damage, percent: 75 }, { kind: push, distance: 0.5 }], pose: bash }
      - { answer: brace, percent: 25, pose: barge }
  - id: cutlery
    name: Cutlery
    description: Three forks, fanned.
    icon: precise_shot
    cooldown_ticks: 360
    steps: [{ shots: 3, spread_degrees: 30, range: 10, windup_ticks: 42, pose: throw }]
  - id: reel-in
    name: Reel in
    description: The barb, and a tug on the line.
    icon: grapple
    cooldown_ticks: 150
    intent: attack
    steps: [{ shape: line, range: 10, width: 2.4, answer: brace, effects: [{ kind: damage, percent: 85 }, { kind: pull, distance: 0.5 }], pose: pull }]
  - id: lob
    name: Catch!
    description: It lands where you stand, and on whoever stands with you.
    icon: power_attack
    cooldown_ticks: 260
    steps: [{ shape: circle, anchor: target, range: 9, radius: 2.4, answer: dash, windup_ticks: 62, percent: 160, pose: throw }]
  - id: stir-the-pot
    name: Stir the pot
    description: He tastes it, offers you some, and hits you with the ladle.
    icon: rally
    cooldown_ticks: 220
    intent: attack
    steps: [{ stance: brace }, { feint: true, pose: thrust }, { windup_ticks: 45, pose: chop }]

  # Sprat's
  - id: borrowed-moves
    name: Borrowed moves
    description: Two of your cuts, and he is under your arm.
    icon: flurry
    cooldown_ticks: 180
    steps: [{ pose: slash }, { windup_ticks: 30, pose: rise }, { motion: outflank, pose: slip }]
  - id: look-behind-you
    name: Look behind you
    description: There is nobody there, until there is.
    icon: feint
    cooldown_ticks: 220
    intent: attack
    steps: [{ feint: true, pose: thrust }, { motion: outflank, pose: slip }, { windup_ticks: 29, pose: rise }, { motion: outflank, pose: spring }]
  - id: broadside
    name: Broadside
    description: He is willing to shoot through his own ship, twice.
    icon: precise_shot
    cooldown_ticks: 480
    steps:
      - &gun { shape: line, range: 14, width: 2.2, answer: dash, windup_ticks: 56, effects: [{ kind: damage, percent: 120, damage_type: shot }], pose: rally }
      - { <<: *gun, pose: shout }
  - id: tantrum
    name: It's my hat
    description: Five blows. The last is late.
    icon: desperate_strike
    cooldown_ticks: 260
    steps: [{ windup_ticks: 32, pose: slash }, { windup_ticks: 29, pose: rise }, { motion: outflank, pose: slip }, { windup_ticks: 29, pose: thrust }, { windup_ticks: 64, pose: overhead }]
