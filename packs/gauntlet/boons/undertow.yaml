# Pushes, slams and slick ground.
templates:
  undertow: &boon { colour: "#2fd0c8", sound: undertow, stacking: stack }

statuses:
  - id: soaked
    name: Soaked
    description: Walks {+1.percent}% slower, and deals {+2.percent}% less damage.
    icon: status_slick
    colour: "#2fd0c8"
    duration_ticks: 240
    modifiers: [{ of: walk_speed, percent: 70 }, { of: damage_dealt, percent: 85 }]

  - <<: *boon
    id: backwash
    name: Backwash
    description: Your riposte deals {amount} more damage, throws the foe {distance} m and leaves it Soaked, slow and weak.
    icon: boon_undertow_riposte
    triggers:
      - when: riposte
        effects: [{ kind: damage, amount: 4 }, { kind: push, distance: 1.5 }, { kind: apply_status, status: soaked }]
  - <<: *boon
    id: breakwater
    name: Breakwater
    description: Standing firm raises a wave that deals {amount} damage to every foe within {1.radius} m, throws them {distance} m and leaves them Soaked.
    icon: boon_undertow_stand_firm
    triggers:
      - when: stand_firm
        effects:
          - { kind: damage, amount: 5, recipient: foes_near, radius: 4.5 }
          - { kind: push, distance: 2, recipient: foes_near, radius: 4.5 }
          - { kind: apply_status, status: soaked, recipient: foes_near, radius: 4.5 }
  - <<: *boon
    id: slipstream
    name: Slipstream
    description: Your dash leaves slick ground, and your outflank deals {amount} more damage, throws the foe {distance} m and leaves it Soaked.
    icon: boon_undertow_outflank
    triggers:
      - when: dashed
        cooldown_ticks: 90
        effects: [{ kind: tag_zone, tags: [slick], statuses: [soaked], radius: 2, duration_ticks: 240 }]
      - when: outflank
        effects: [{ kind: damage, amount: 9 }, { kind: push, distance: 0.8 }, { kind: apply_status, status: soaked }]
  - <<: *boon
    id: breaker
    name: Breaker
    description: Each strike at a brace, and one of every {every} blows, deals {triggers.1.effects.1.amount} more damage, throws the foe {triggers.1.effects.2.distance} m and leaves it Soaked.
    icon: boon_undertow_strike
    triggers:
      - when: strike_brace
        effects: &wave [{ kind: damage, amount: 4 }, { kind: push, distance: 2 }, { kind: apply_status, status: soaked }]
      - { when: hit_landed, every: 5, effects: *wave }

  - <<: *boon
    id: whirlpool
    name: Whirlpool
    description: When you slam a foe into something, all within {1.radius} m of it take {amount} damage and are dragged toward you, Soaked.
    icon: boon_whirlpool
    triggers:
      - when: slam
        cooldown_ticks: 30
        effects:
          - { kind: damage, amount: 8, recipient: foes_near, around: other, radius: 5 }
          - { kind: pull, distance: 0.5, recipient: foes_near, around: other, radius: 5 }
          - { kind: apply_status, status: soaked, recipient: foes_near, around: other, radius: 5 }
  - <<: *boon
    id: wrecker
    name: Wrecker
    description: You push {+percent}% further, and a foe that you slam takes {amount} more damage and is staggered.
    icon: boon_wrecker
    modifiers: [{ of: push_distance, percent: 125 }]
    triggers:
      - when: slam
        effects: [{ kind: damage, amount: 9 }, { kind: apply_state, state: staggered, duration_ticks: 50 }]
  - <<: *boon
    id: pearl
    name: Pearl
    description: Each slam gives you a shield of {amount}.
    icon: boon_pearl
    triggers: [{ when: slam, effects: [{ kind: shield, amount: 3 }] }]
