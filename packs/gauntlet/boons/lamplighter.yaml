# Burning that stacks and spreads. A boon's first amount grows each time that it is improved.
templates:
  lamplighter: &boon { colour: "#ff8c1a", sound: status_fire, stacking: stack }

hazards:
  - { id: lamp-fire, name: Lamp fire, style: fire, damage: 2, period_ticks: 60, statuses: [burning] }

statuses:
  - id: burning
    name: Burning
    description: Loses {amount} health a second.
    icon: status_burn
    colour: "#ff8c1a"
    tags: [fire]
    duration_ticks: 180
    stacking: stack
    max_stacks: 5
    triggers: [{ when: pulse, effects: [{ kind: damage, amount: 1 }] }]
  - id: oiled
    name: Oiled
    description: Fire hurts it more.
    icon: status_slick
    colour: "#ff8c1a"
    duration_ticks: 360
    weak_to: [fire]

  - <<: *boon
    id: kindled-reply
    name: Kindled Reply
    description: Your riposte deals {amount} more damage and adds {stacks} Burning.
    icon: boon_lamplighter_riposte
    triggers:
      - when: riposte
        effects: [{ kind: damage, amount: 5 }, { kind: apply_status, status: burning, stacks: 2 }]
  - <<: *boon
    id: banked-coals
    name: Banked Coals
    description: Standing firm deals {amount} damage and adds {stacks} Burning to every foe within {1.radius} m.
    icon: boon_lamplighter_stand_firm
    triggers:
      - when: stand_firm
        effects:
          - { kind: damage, amount: 5, recipient: foes_near, radius: 4.5 }
          - { kind: apply_status, status: burning, stacks: 3, recipient: foes_near, radius: 4.5 }
  - <<: *boon
    id: burning-wake
    name: Burning Wake
    description: Your dash leaves fire behind it, and your outflank deals {amount} more damage and adds {stacks} Burning.
    icon: boon_lamplighter_outflank
    triggers:
      - when: dashed
        cooldown_ticks: 90
        effects: [{ kind: tag_zone, hazard: lamp-fire, radius: 1.6, duration_ticks: 200 }]
      - when: outflank
        effects: [{ kind: damage, amount: 9 }, { kind: apply_status, status: burning, stacks: 2 }]
  - <<: *boon
    id: brand
    name: Brand
    description: Each strike at a brace, and one of every {every} blows, deals {triggers.1.effects.1.amount} more damage and adds {triggers.1.effects.2.stacks} Burning.
    icon: boon_lamplighter_strike
    triggers:
      - when: strike_brace
        effects: &brand [{ kind: damage, amount: 3 }, { kind: apply_status, status: burning, stacks: 2 }]
      - { when: hit_landed, every: 4, effects: *brand }

  - <<: *boon
    id: lamp-oil
    name: Lamp Oil
    description: Whoever you set burning takes {amount} damage at once, and is Oiled, so that fire hurts it more.
    icon: boon_lamp_oil
    triggers:
      - when: status_applied
        status: burning
        effects: [{ kind: damage, amount: 2 }, { kind: apply_status, status: oiled }]
  - <<: *boon
    id: wildfire
    name: Wildfire
    description: A foe that you fell goes up in flames, and those within {1.radius} m take {amount} damage and {stacks} Burning.
    icon: boon_wildfire
    triggers:
      - when: kill
        cooldown_ticks: 10
        effects:
          - { kind: damage, amount: 3, recipient: foes_near, around: other, radius: 6 }
          - { kind: apply_status, status: burning, stacks: 2, recipient: foes_near, around: other, radius: 6 }
  - <<: *boon
    id: moth-to-flame
    name: Moth to Flame
    description: A burning foe who comes at you takes {1.amount} damage and loses {2.amount} morale.
    icon: boon_moth
    triggers:
      - when: pressured
        if: { target_statuses: [burning] }
        effects: [{ kind: damage, amount: 3 }, { kind: morale, amount: -3 }]
