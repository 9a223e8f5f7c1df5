# Thorns, roots and regrowth. Health lasts a whole run, so regrowth stops short: nobody gains by keeping a foe alive.
templates:
  briar: &boon { colour: "#8fd06a", sound: briar, stacking: stack }

statuses:
  - id: thorns
    name: Thorns
    description: Whoever attacks its bearer takes {amount} damage.
    icon: status_thorns
    colour: "#8fd06a"
    duration_ticks: 300
    stacking: stack
    triggers: [{ when: pressured, effects: [{ kind: damage, amount: 1 }] }]
  - id: rooted
    name: Rooted
    description: Cannot move, and takes {+percent}% more damage.
    icon: status_root
    colour: "#8fd06a"
    duration_ticks: 150
    flags: [cannot_move]
    modifiers: [{ of: damage_taken, percent: 120 }]
  - id: regrowth
    name: Regrowth
    description: Regains {amount} health a second while below {own_hp_below_percent}%.
    icon: status_regrowth
    colour: "#8fd06a"
    duration_ticks: 190
    triggers: [{ when: pulse, if: { own_hp_below_percent: 50 }, effects: [{ kind: heal, amount: 1 }] }]

  - <<: *boon
    id: bramble-guard
    name: Bramble Guard
    description: Your riposte deals {amount} more damage and gives you {stacks} Thorns, which prick whoever comes at you.
    icon: boon_briar_riposte
    triggers:
      - when: riposte
        effects: [{ kind: damage, amount: 6 }, { kind: apply_status, status: thorns, stacks: 2, recipient: self }]
  - <<: *boon
    id: deep-roots
    name: Deep Roots
    description: Standing firm deals {amount} damage and gives you Regrowth, which heals you while you are badly hurt.
    icon: boon_briar_stand_firm
    triggers:
      - when: stand_firm
        effects: [{ kind: damage, amount: 4 }, { kind: apply_status, status: regrowth, recipient: self }]
  - <<: *boon
    id: snare-vine
    name: Snare Vine
    description: Your outflank deals {amount} more damage and leaves the foe Rooted for {duration_ticks} s.
    icon: boon_briar_outflank
    triggers:
      - when: outflank
        effects: [{ kind: damage, amount: 11 }, { kind: apply_status, status: rooted, duration_ticks: 240 }]
  - <<: *boon
    id: thorn-lash
    name: Thorn Lash
    description: Each strike at a brace, and one of every {every} blows, deals {triggers.1.effects.1.amount} damage all round the foe and gives you Thorns.
    icon: boon_briar_strike
    triggers:
      - when: strike_brace
        effects: &lash
          - { kind: damage, amount: 3, recipient: foes_near, around: other, radius: 4 }
          - { kind: apply_status, status: thorns, recipient: self }
      - { when: hit_landed, every: 4, effects: *lash }

  - <<: *boon
    id: rose-hip
    name: Rose Hip
    description: One foe in {every} that you fell heals you for {amount}.
    icon: boon_rose_hip
    triggers: [{ when: kill, every: 4, effects: [{ kind: heal, amount: 2 }] }]
  - <<: *boon
    id: ironbark
    name: Ironbark
    description: While you have Thorns you take {+percent}% less damage.
    icon: boon_ironbark
    modifiers: [{ of: damage_taken, percent: 85, if: { own_statuses: [thorns] } }]
  - <<: *boon
    id: seedling
    name: Seedling
    description: Once in {cooldown_ticks} s, a wound gives you Regrowth and a shield of {amount}, and leaves its dealer Rooted.
    icon: boon_seedling
    triggers:
      - when: wounded
        cooldown_ticks: 1200
        effects:
          - { kind: shield, amount: 4 }
          - { kind: apply_status, status: regrowth, recipient: self }
          - { kind: apply_status, status: rooted }
