# The foes' signatures. Amber is guarded, teal is braced against, and crimson is left.
maneuvers:
  - id: three-shots
    name: Count them
    description: Two shots, and a third when you think that he is out.
    icon: quick_draw
    cooldown_ticks: 360
    steps: [{ pose: shoot }, { windup_ticks: 30, pose: snap_shot }, { windup_ticks: 58, pose: kneeling_shot }]
  - id: other-hand
    name: The other hand
    description: He shows you one knife, and is behind you with the other.
    icon: feint
    cooldown_ticks: 220
    intent: attack
    steps: [{ feint: true, pose: thrust }, { motion: outflank, pose: slip }, { windup_ticks: 30, pose: jab }]
  - id: dig-in
    name: Dig in
    description: He leans on the spade, and then swings it twice.
    icon: stone_stand
    cooldown_ticks: 170
    intent: attack
    steps: [{ stance: brace, range: 4 }, { windup_ticks: 45, pose: chop }, { windup_ticks: 29, pose: sweep }]
  - id: three-nails
    name: Three nails
    description: Two taps, and the lid in your face.
    icon: bash
    cooldown_ticks: 220
    steps:
      - { pose: chop }
      - { windup_ticks: 30, pose: slash }
      - { answer: brace, effects: [{ kind: damage, percent: 80 }, { kind: push, distance: 0.5 }], pose: bash }
  - id: sermon
    name: Sermon
    description: He finds his place, and then you get the verse.
    icon: rally
    cooldown_ticks: 150
    intent: attack
    steps: [{ stance: brace }, { windup_ticks: 45, pose: rally }]
  - id: eddy
    name: Eddy
    description: Round you, through you, and round you again.
    icon: shadow_stepping
    cooldown_ticks: 180
    intent: attack
    steps: [{ motion: outflank, pose: slip }, { windup_ticks: 30, pose: slash }, { motion: outflank, pose: spring }]
  - id: toss
    name: Toss
    description: One horn, the other, and then both.
    icon: push_back
    cooldown_ticks: 180
    intent: attack
    steps:
      - { answer: brace, effects: [{ kind: damage, percent: 80 }, { kind: push, distance: 0.5 }], pose: kick }
      - { windup_ticks: 31, pose: slash }
      - { answer: brace, percent: 25, pose: barge }
  - id: stampede
    name: Stampede
    description: A herd of one. It goes through whoever is in the way.
    icon: boar_rush
    cooldown_ticks: 420
    steps: [{ shape: line, range: 8, width: 1.6, answer: dash, motion: charge, windup_ticks: 50, percent: 110, pose: charge }]
  - id: whirl
    name: Whirl
    description: Leaves a dust devil where you were standing.
    icon: shadow_stepping
    pose: spin
    cooldown_ticks: 540
    range: 7
    shape: circle
    anchor: target
    radius: 1.6
    windup_ticks: 50
    answer: dash
    effects: [{ kind: tag_zone, tags: [obscured], hazard: dust-devil, radius: 1.6, duration_ticks: 360 }]
  - id: dynamite
    name: Dynamite
    description: The fuse is about a second long.
    icon: desperate_strike
    pose: throw
    cooldown_ticks: 420
    range: 10
    shape: circle
    anchor: target
    radius: 2.4
    windup_ticks: 60
    answer: dash
    effects: [{ kind: damage, amount: 11 }, { kind: push, distance: 0.5 }]

  # The Marshal's
  - id: sentence
    name: Sentence
    description: One line, no appeal.
    icon: judging_strike
    pose: kneeling_shot
    cooldown_ticks: 360
    range: 12
    shape: line
    width: 1.3
    windup_ticks: 54
    answer: dash
    effects:
      - { kind: damage, percent: 75 }
      - { kind: damage_over_time, amount: 1, duration_ticks: 180, period_ticks: 60, stacking: stack, max_stacks: 2 }
  - id: warrant
    name: Warrant
    description: Served in person, twice, and once more from behind.
    icon: underflow_leap
    cooldown_ticks: 240
    intent: attack
    steps: [{ motion: leap, range: 9, windup_ticks: 30, pose: stomp }, { windup_ticks: 29, pose: snap_shot }, { motion: outflank, pose: slip }]
  - id: draw
    name: Draw
    description: His hand hangs over the holster. Do not wait to see why.
    icon: quick_draw
    cooldown_ticks: 380
    intent: attack
    steps: [{ stance: brace }, { windup_ticks: 45, pose: snap_shot }, { windup_ticks: 29, pose: shoot }, { motion: outflank, pose: slip }]
  - id: long-arm
    name: The long arm
    description: His own noose brings you in, unless you brace.
    icon: grapple
    cooldown_ticks: 220
    intent: attack
    steps:
      - { answer: brace, range: 12, effects: [{ kind: damage, percent: 70 }, { kind: pull, distance: 5 }], pose: pull }
      - { windup_ticks: 30, pose: shoot }
  - id: recount
    name: Recount
    description: Three shots, then he is behind you, and the last is late.
    icon: flurry
    cooldown_ticks: 260
    intent: attack
    steps: [{ pose: shoot }, { windup_ticks: 29, pose: snap_shot }, { windup_ticks: 29, pose: shoot }, { motion: outflank, pose: slip }, { windup_ticks: 60, pose: kneeling_shot }]
