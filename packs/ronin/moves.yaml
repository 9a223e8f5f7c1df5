# The foes' signatures. Amber is guarded, teal is braced against, and crimson is left.
maneuvers:
  - id: drill-book
    name: By the book
    description: He grounds the spear, and thrusts twice as he was shown.
    icon: formation_strike
    cooldown_ticks: 240
    intent: attack
    steps: [{ stance: brace }, { windup_ticks: 45, pose: thrust }, { windup_ticks: 30, pose: jab }]
  - id: three-forms
    name: Three forms
    description: High, low, and one that comes late.
    icon: flurry
    cooldown_ticks: 220
    steps: [{ pose: chop }, { windup_ticks: 30, pose: rise }, { windup_ticks: 58, pose: overhead }]
  - id: kiai
    name: Kiai
    description: A shout that knocks the feet from under you, and the cut that follows it.
    icon: taunt
    cooldown_ticks: 420
    intent: attack
    steps: [{ answer: brace, effects: [{ kind: damage, percent: 80 }, { kind: push, distance: 0.5 }], pose: shout }, { pose: slash }]
  - id: smoke
    name: Smoke
    description: Behind you, a cut, and behind you again.
    icon: shadow_stepping
    cooldown_ticks: 170
    intent: attack
    steps: [{ motion: outflank, pose: slip }, { windup_ticks: 30, pose: slash }, { motion: outflank, pose: spring }]
  - id: last-word
    name: Last word
    description: Saved for the wounded.
    icon: desperate_strike
    pose: lunge
    intent: finish
    cooldown_ticks: 360
    range: 4
    shape: line
    width: 1.1
    windup_ticks: 48
    answer: dash
    motion: charge
    needs: { target_hp_below_percent: 40 }
    percent: 120
  - id: arrow-rain
    name: Autumn rain
    description: It falls where you stand, and on whoever stands with you.
    icon: precise_shot
    cooldown_ticks: 380
    steps:
      - { shape: circle, anchor: target, range: 13, radius: 2.3, answer: dash, windup_ticks: 60, percent: 130, pose: high_shot }
      - { windup_ticks: 36, pose: shoot }
  - id: thrusting-hands
    name: Thrusting hands
    description: A shove, a slap, and a shove.
    icon: push_back
    cooldown_ticks: 170
    intent: attack
    steps:
      - { answer: brace, effects: [{ kind: damage, percent: 80 }, { kind: push, distance: 0.5 }], pose: push }
      - { windup_ticks: 31, pose: hook }
      - { answer: brace, percent: 30, pose: barge }
  - id: opening-charge
    name: Opening charge
    description: He does not stop for friends.
    icon: boar_rush
    cooldown_ticks: 480
    steps: [{ shape: line, range: 6, width: 1.6, answer: dash, motion: charge, windup_ticks: 52, percent: 110, pose: charge }]
  - id: play-the-flute
    name: The empty bell
    description: He draws breath for one note, and then uses the flute as a club.
    icon: rally
    cooldown_ticks: 220
    intent: attack
    steps: [{ stance: brace }, { feint: true, pose: thrust }, { windup_ticks: 45, pose: chop }]

  # Sir Jubei's and Lord Fuyu's
  - id: quick-draw
    name: Quick draw
    description: He sheathes his sword. It does not stay there.
    icon: draw_cut
    cooldown_ticks: 330
    intent: attack
    steps: [{ stance: brace }, { windup_ticks: 45, pose: draw_cut }, { windup_ticks: 29, pose: chop }, { motion: outflank, pose: slip }]
  - id: hundred-cuts
    name: The hundredth
    description: Three quick cuts, a pause, and a fourth.
    icon: flurry
    cooldown_ticks: 480
    steps: [{ pose: slash }, { windup_ticks: 29, pose: rise }, { windup_ticks: 29, pose: thrust }, { windup_ticks: 56, pose: overhead }]
  - id: moon-in-water
    name: Moon in the water
    description: The first cut is only a reflection.
    icon: feint
    cooldown_ticks: 200
    intent: attack
    steps: [{ feint: true, pose: chop }, { motion: outflank, pose: slip }, { windup_ticks: 30, pose: rise }]
  - id: take-the-blade
    name: Take the blade
    description: He catches your sword between his palms, unless you brace.
    icon: disarm
    cooldown_ticks: 420
    intent: attack
    steps:
      - { answer: brace, effects: [{ kind: damage, percent: 70 }, { kind: push, distance: 0.5 }, { kind: disarm, duration_ticks: 120 }], pose: push }
      - { windup_ticks: 30, pose: slash }
  - id: first-frost
    name: First frost
    description: Two cuts, and he is behind you.
    icon: flurry
    cooldown_ticks: 190
    steps: [{ pose: slash }, { windup_ticks: 29, pose: rise }, { motion: outflank, pose: slip }]
  - id: falling-snow
    name: Falling snow
    description: It covers everything in front of him, and then everything but his feet.
    icon: judging_strike
    cooldown_ticks: 480
    steps:
      - { shape: wedge, range: 3.6, arc_degrees: 150, answer: dash, windup_ticks: 54, percent: 110, pose: sweep }
      - { shape: ring, range: 7, radius: 2.6, width: 4, answer: dash, windup_ticks: 60, pose: spin }
  - id: avalanche
    name: Avalanche
    description: Five blows. The last is late.
    icon: power_attack
    cooldown_ticks: 260
    steps: [{ windup_ticks: 32, pose: chop }, { windup_ticks: 29, pose: rise }, { motion: outflank, pose: slip }, { windup_ticks: 29, pose: thrust }, { windup_ticks: 64, pose: overhead }]
