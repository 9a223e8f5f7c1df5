# Chains, and blows that echo.
templates:
  heron: &boon { colour: "#a9c8ff", sound: heron, stacking: stack }

statuses:
  - id: echo
    name: Echo
    description: In a moment it takes {amount} damage.
    icon: status_echo
    colour: "#a9c8ff"
    duration_ticks: 60
    stacking: stack
    max_stacks: 9
    triggers: [{ when: pulse, period_ticks: 45, effects: [{ kind: damage, amount: 3 }, remove_status] }]
  - id: on-the-wing
    name: On the wing
    description: Waits {+1.percent}% less between swings, and walks {+2.percent}% faster.
    icon: status_haste
    colour: "#a9c8ff"
    duration_ticks: 240
    modifiers: [{ of: attack_interval, percent: 70 }, { of: walk_speed, percent: 120 }]

  - <<: *boon
    id: mirror-pool
    name: Mirror Pool
    description: Your riposte deals {amount} more damage and leaves {stacks} Echoes, which strike again a moment later.
    icon: boon_heron_riposte
    triggers:
      - { when: riposte, effects: [{ kind: damage, amount: 6 }, { kind: apply_status, status: echo, stacks: 2 }] }
  - <<: *boon
    id: one-leg
    name: One Leg
    description: Standing firm deals {1.amount} damage, leaves {stacks} Echoes, and readies your maneuvers {duration_ticks} s sooner or draws a card.
    icon: boon_heron_stand_firm
    triggers:
      - when: stand_firm
        effects:
          - { kind: damage, amount: 6 }
          - { kind: apply_status, status: echo, stacks: 2 }
          - { kind: ready_maneuvers, duration_ticks: 240 }
          - draw
  - <<: *boon
    id: wingbeat
    name: Wingbeat
    description: Your outflank deals {amount} more damage, leaves an Echo, and quickens your swings for {duration_ticks} s.
    icon: boon_heron_outflank
    triggers:
      - when: outflank
        effects:
          - { kind: damage, amount: 11 }
          - { kind: apply_status, status: echo }
          - { kind: apply_status, status: on-the-wing, duration_ticks: 240, recipient: self }
  - <<: *boon
    id: spearfish
    name: Spearfish
    description: Each strike at a brace, and one of every {every} blows, strikes again for {triggers.1.effects.1.amount} and leaves an Echo.
    icon: boon_heron_strike
    triggers:
      - when: strike_brace
        effects: &again [{ kind: damage, amount: 3 }, { kind: apply_status, status: echo }]
      - { when: hit_landed, every: 4, effects: *again }

  - <<: *boon
    id: ripples
    name: Ripples
    description: Each time you leave an Echo, every foe within {radius} m of it takes {amount} damage.
    icon: boon_ripples
    triggers:
      - when: status_applied
        status: echo
        effects: [{ kind: damage, amount: 2, recipient: foes_near, around: other, radius: 5 }]
  - <<: *boon
    id: plume
    name: Plume
    description: A read in a chain of {chain_at_least} or more gives you a shield of {amount} and quickens your swings.
    icon: boon_plume
    triggers:
      - when: read
        if: { chain_at_least: 3 }
        effects: [{ kind: shield, amount: 1 }, { kind: apply_status, status: on-the-wing, recipient: self }]
  - <<: *boon
    id: patience
    name: Patience
    description: While your chain of reads is {chain_at_least} or more, each blow deals {amount} more damage and leaves an Echo.
    icon: boon_patience
    triggers:
      - when: hit_landed
        if: { chain_at_least: 2 }
        effects: [{ kind: damage, amount: 1 }, { kind: apply_status, status: echo }]
