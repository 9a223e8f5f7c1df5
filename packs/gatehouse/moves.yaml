# The foes' signatures. Amber is guarded, teal is braced against, and crimson is left.
templates:
  # A shove that leaves its victim reeling where they stand, for rooms with a drop.
  knock: &knock
    answer: brace
    effects: [{ kind: damage }, { kind: push, distance: 0.5 }, { kind: apply_state, state: off_balance }]

maneuvers:
  - id: double-bite
    name: Double bite
    description: It always goes back for more.
    icon: flurry
    cooldown_ticks: 300
    steps: [{ pose: slash }, { percent: 80, pose: thrust }]
  - id: hop
    name: Hop
    description: Over your head and back again, teeth first. Stand firm and it stops.
    icon: underflow_leap
    cooldown_ticks: 200
    intent: attack
    steps: [{ motion: outflank, windup_ticks: 50, pose: slip }, { motion: outflank, pose: spring }]
  - id: gorge
    name: Gorge
    description: It swells.
    icon: stone_stand
    cooldown_ticks: 260
    intent: attack
    steps: [{ stance: brace }]
  - id: cut-and-run
    name: Cut and run
    description: A stab to make you look, and another from behind.
    icon: shadow_stepping
    cooldown_ticks: 220
    steps: [{ pose: jab }, { motion: outflank, pose: slip }, { pose: rise }]
  - id: wind-up
    name: Wind up
    description: He plants his feet, swings twice, and follows with a shoulder.
    icon: power_attack
    cooldown_ticks: 260
    intent: attack
    steps: [{ stance: brace }, { pose: slash }, { windup_ticks: 29, pose: rise }, { answer: brace, percent: 35, pose: barge }]
  - id: club-and-boot
    name: Club and boot
    description: Club, foot, club, foot. Stand firm and he stops.
    icon: push_back
    cooldown_ticks: 150
    intent: attack
    steps: [{ pose: slash }, { answer: brace, windup_ticks: 48, percent: 60, pose: kick }, { pose: sweep }, { answer: brace, percent: 60, pose: stomp }]
  - id: deep-breath
    name: Deep breath
    description: He fills his lungs, and brings the tree down.
    icon: stone_stand
    cooldown_ticks: 420
    intent: attack
    steps: [{ stance: brace }, { windup_ticks: 48, pose: overhead }]
  - id: thrust-and-rim
    name: Thrust and rim
    description: The spear, and then the edge of the shield.
    icon: bash
    cooldown_ticks: 260
    steps: [{ pose: strike }, { answer: brace, percent: 60, pose: bash }]
  - id: phalanx
    name: Phalanx
    description: Spear, shield and spear.
    icon: formation_strike
    cooldown_ticks: 170
    steps: [{ pose: strike }, { <<: *knock, pose: bash }, { pose: jab }]
  - id: level-pikes
    name: Level pikes
    description: He sets his feet, and runs through whoever is in line.
    icon: formation_strike
    cooldown_ticks: 240
    intent: attack
    steps:
      - { stance: brace }
      - { shape: line, range: 5, width: 1.2, answer: dash, windup_ticks: 48, pose: lunge }
      - { windup_ticks: 29, pose: sweep }
  - id: volley
    name: Volley
    description: Three arrows, fanned.
    icon: precise_shot
    cooldown_ticks: 420
    steps: [{ shots: 3, spread_degrees: 36, range: 12, windup_ticks: 50, pose: high_shot }]
  - id: pray
    name: Pray
    description: She kneels for everyone.
    icon: rally
    cooldown_ticks: 300
    intent: protect
    aim: self
    steps: [{ stance: brace }]
  - id: passing-step
    name: Passing step
    description: A thrust, and he is behind you.
    icon: shadow_stepping
    cooldown_ticks: 150
    intent: attack
    steps: [{ pose: thrust }, { motion: outflank, pose: slip }]
  - id: false-thrust
    name: False thrust
    description: The thrust is a lie. He is going round.
    icon: feint
    cooldown_ticks: 240
    steps: [{ feint: true, pose: thrust }, { motion: outflank, pose: slip }, { pose: rise }, { pose: jab }]
  - id: chant
    name: Chant
    description: Three words, and you are hexed.
    icon: focused_breath
    cooldown_ticks: 280
    intent: attack
    steps: [{ stance: brace }, { pose: rap }]
  - id: the-fool
    name: The Fool
    description: A thrown card. It cuts, it muddles, and it makes you drop your sword.
    icon: disarm
    pose: throw
    intent: attack
    range: 10
    shape: line
    width: 1
    windup_ticks: 45
    effects:
      - { kind: damage, percent: 50 }
      - { kind: damage_over_time, amount: 1, duration_ticks: 120 }
      - { kind: disarm, duration_ticks: 90 }
      - { kind: modify, stat: instinct, amount: -2, duration_ticks: 300 }

  # Mother Gristle's
  - id: tenderise
    name: Tenderise
    description: Twice with the tree, once with the hip, and round again. Stand firm and she stops.
    icon: push_back
    cooldown_ticks: 170
    steps: [{ pose: slash }, { windup_ticks: 29, pose: rise }, { <<: *knock, pose: barge }, { pose: chop }, { windup_ticks: 29, pose: sweep }]
  - id: taste
    name: Taste the pot
    description: She stops for a spoonful, and comes back swinging.
    icon: second_wind
    cooldown_ticks: 360
    intent: attack
    steps: [{ stance: brace }, { windup_ticks: 45, pose: chop }, { answer: brace, percent: 40, pose: kick }]
  - id: tantrum
    name: Tantrum
    description: Four blows. The last is late.
    icon: flurry
    cooldown_ticks: 240
    steps: [{ windup_ticks: 30, pose: slash }, { answer: brace, percent: 40, pose: stomp }, { windup_ticks: 29, pose: rise }, { windup_ticks: 66, pose: overhead }]

  # The Antler King's
  - id: royal-progress
    name: Royal progress
    description: Three cuts, and he is behind you.
    icon: flurry
    cooldown_ticks: 170
    steps: [{ pose: slash }, { windup_ticks: 29, pose: rise }, { windup_ticks: 29, pose: thrust }, { motion: outflank, pose: slip }]
  - id: hold-court
    name: Hold court
    description: He draws himself up, and expects you to wait.
    icon: stone_stand
    cooldown_ticks: 380
    intent: attack
    steps: [{ stance: brace }, { windup_ticks: 45, pose: chop }, { answer: brace, percent: 40, pose: kick }]
  - id: gore
    name: Gore
    description: The sword is a lie. Mind the antlers.
    icon: boar_rush
    cooldown_ticks: 220
    steps: [{ feint: true, pose: slash }, { answer: brace, percent: 40, pose: charge }, { windup_ticks: 29, pose: rise }, { motion: outflank, pose: slip }]
