# The foes' moves. Each step has its own tell, and `{}` is a plain swing.
# A tell that a guard does not stop needs at least 45 ticks.
maneuvers:
  - id: dirty-trick
    name: Dirty trick
    description: He ducks behind you, and chops.
    icon: quick_strike
    cooldown_ticks: 200
    intent: attack
    steps: [{ motion: outflank, pose: slip }, { windup_ticks: 30, pose: chop }]
  - id: two-arrows
    name: Both arrows
    description: He has two, and the second comes late.
    icon: precise_shot
    cooldown_ticks: 300
    steps: [{ pose: shoot }, { windup_ticks: 54, pose: kneeling_shot }]
  - id: poultice
    name: Poultice
    description: Mostly moss. It works anyway.
    icon: flowing_recovery
    pose: cast
    aim: ally
    range: 9
    cooldown_ticks: 480
    windup_ticks: 50
    effects: [{ kind: heal, amount: 10 }]
  - id: chant
    name: Chant
    description: He braces to sing, and then throws what he has called up.
    icon: rally
    cooldown_ticks: 150
    intent: attack
    steps: [{ stance: brace }, { windup_ticks: 45, pose: shoot }]
  - id: old-drill
    name: Old drill
    description: A cut, the shield in your face, and a cut that comes late.
    icon: flurry
    cooldown_ticks: 260
    steps:
      - { pose: slash }
      - { answer: brace, effects: [{ kind: damage, percent: 80 }, { kind: push, distance: 0.5 }], pose: bash }
      - { windup_ticks: 56, pose: overhead }
  - id: harry
    name: Harry
    description: Behind you, a bite, and behind you again.
    icon: shadow_stepping
    cooldown_ticks: 170
    intent: attack
    steps: [{ motion: outflank, pose: slip }, { pose: slash }, { motion: outflank, pose: spring }]
  - id: pounce
    name: Pounce
    description: For whoever thinks that distance will help.
    icon: underflow_leap
    cooldown_ticks: 300
    steps: [{ motion: leap, range: 8, windup_ticks: 40, pose: thrust }]
  - id: swell
    name: Swell
    description: It puffs itself up, hops at you, and butts twice more.
    icon: stone_stand
    cooldown_ticks: 160
    intent: attack
    steps: [{ stance: brace, range: 4 }, { motion: leap, range: 6, windup_ticks: 45, pose: stomp }, { windup_ticks: 29, pose: barge }, { windup_ticks: 29, pose: charge }]
  - id: move-along
    name: Move along
    description: A shove, the stone, and another shove.
    icon: push_back
    cooldown_ticks: 180
    intent: attack
    steps:
      - { answer: brace, effects: [{ kind: damage, percent: 80 }, { kind: push, distance: 0.5 }], pose: push }
      - { windup_ticks: 32, pose: chop }
      - { answer: brace, percent: 25, pose: barge }
  - id: stomp
    name: Stomp
    description: No guard stops it, and it spares no goblin. Step out of the circle.
    icon: stone_stand
    pose: stomp
    cooldown_ticks: 480
    range: 2.6
    shape: circle
    radius: 2.6
    windup_ticks: 60
    answer: dash

  # The Landlord's
  - id: knock-twice
    name: Knock twice
    description: Two blows, and a shove.
    icon: flurry
    cooldown_ticks: 200
    steps:
      - { pose: slash }
      - { windup_ticks: 29, pose: chop }
      - { answer: brace, effects: [{ kind: damage, percent: 90 }, { kind: push, distance: 0.5 }], pose: push }
  - id: take-root
    name: Take root
    description: He braces to drink, and comes up swinging.
    icon: stone_stand
    cooldown_ticks: 220
    intent: attack
    steps: [{ stance: brace, range: 6 }, { windup_ticks: 45, pose: chop }, { windup_ticks: 29, pose: sweep }]
  - id: long-roots
    name: Long roots
    description: They drag you back within reach, unless you brace.
    icon: grapple
    cooldown_ticks: 240
    intent: attack
    steps:
      - { answer: brace, range: 14, effects: [{ kind: damage, percent: 40 }, { kind: pull, distance: 6 }], pose: pull }
      - { windup_ticks: 30, pose: slash }
  - id: timber
    name: Timber
    description: The first blow is a bluff. The second is the whole tree.
    icon: power_attack
    cooldown_ticks: 420
    steps: [{ feint: true, pose: slash }, { shape: line, range: 8, width: 2, answer: dash, windup_ticks: 48, pose: slam }]
