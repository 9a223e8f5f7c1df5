# One idea a drill. A puppet repeats one action, so the answer can be tried until it is second nature.
templates:
  teacher: &teacher { hp: 60, immortal: true, tags: [oathbound], weapon: waster, experience: 0 }
  drill: &drill { kind: drill, music: undercroft, room: yard, party: [{ entity: hero, at: [8, 6.5] }] }

entities:
  - { <<: *teacher, id: swinger, name: Drill sergeant, figure: bandit, puppet: attack, windup_ticks: 48, pronoun: he, voice: gruff }
  - { <<: *teacher, id: circler, name: Dancing master, figure: fencer, puppet: reposition, windup_ticks: 48, pronoun: he, voice: man }
  - { <<: *teacher, id: blocker, name: Shield bearer, figure: sentinel, puppet: guard, pronoun: he, voice: man, body: metal }
  - { <<: *teacher, id: planter, name: Old pikeman, figure: pikeman, puppet: brace, pronoun: he, voice: gruff }
  # So much health that wounds hardly shake her, and only reads do.
  - { <<: *teacher, id: examiner, name: Examiner, figure: examiner, hp: 900, weapon: cane, puppet: attack, windup_ticks: 48, pronoun: she, voice: woman }
  - { <<: *teacher, id: dummy, name: Dummy, description: Undefeated., figure: dummy, puppet: none, hp: 200, pronoun: it, body: wood }

encounters:
  - <<: *drill
    id: drill-guard
    name: Guard beats attack
    goal: Riposte three times.
    hint: Press {guard} {just before the amber wedge fills|when the list says “read it now”}. You take nothing, and strike back.
    enemies: [{ entity: swinger, at: [12, 6.5] }]
    objective: { kind: perform, feat: riposte, count: 3 }
  - <<: *drill
    id: drill-reposition
    name: Reposition beats guard
    goal: Outflank three guards.
    hint: Stand close. {While the blue plates are edged in white|When the list says “read it now”}, press {reposition} to dash round the guard.
    enemies: [{ entity: blocker, at: [11, 6.5] }]
    objective: { kind: perform, feat: outflank_guard, count: 3 }
  - <<: *drill
    id: drill-brace
    name: Brace beats reposition
    goal: Stand firm three times.
    hint: Press {brace} {just before the teal arrow fills|when the list says “read it now”}. A guard is no use against it.
    enemies: [{ entity: circler, at: [12, 6.5] }]
    objective: { kind: perform, feat: stand_firm, count: 3 }
  - <<: *drill
    id: drill-attack
    name: Attack beats brace
    goal: Strike three braces.
    hint: Stand close. {While the spiked ring is edged in white|When the list says “read it now”}, press {attack}.
    enemies: [{ entity: planter, at: [11, 6.5] }]
    objective: { kind: perform, feat: strike_brace, count: 3 }
  - <<: *drill
    id: drill-finisher
    name: Chain, break, finish
    goal: Break her nerve and finish her, twice.
    hint: Reads that differ make a chain, so guard with {guard} and brace with {brace} by turns. When she breaks, finish her with {attack}.
    enemies: [{ entity: examiner, at: [12, 6.5] }]
    objective: { kind: perform, feat: finisher, count: 2 }
  - <<: *drill
    id: drill-disengage
    name: Knowing when to leave
    goal: Break away twice.
    hint: Let him close, then press {disengage} to break away. A failure makes the next try likelier.
    enemies: [{ entity: swinger, at: [12, 6.5] }]
    objective: { kind: perform, feat: disengage, count: 2 }
  - <<: *drill
    id: training-room
    name: The training room
    goal: Try anything. The dummy has seen worse.
    hint: To leave, press {disengage} to break away, then go to the door and press {interact}.
    room: training-room
    enemies: [{ entity: dummy, at: [12, 6.5] }]
