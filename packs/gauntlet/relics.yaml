# No drawback lowers health or raises damage taken. Together those would make a quick blow too heavy to be fair.
templates:
  relic: &relic { colour: "#d9b25f" }
  dear: &dear { colour: "#c8384a" } # it has a drawback

statuses:
  - <<: *relic
    id: iron-key
    name: Iron Key
    description: You start each fight with a shield of {amount}.
    icon: relic_iron_key
    triggers: [{ when: fight_started, effects: [{ kind: shield, amount: 15 }] }]
  - <<: *relic
    id: war-horn
    name: War Horn
    description: When you fell a foe, the rest lose {amount} morale and are exposed for {duration_ticks} s.
    icon: relic_war_horn
    triggers:
      - when: kill
        effects:
          - { kind: morale, amount: -12, recipient: foes_near, radius: 12 }
          - { kind: apply_state, state: exposed, duration_ticks: 180, recipient: foes_near, radius: 12 }
  - <<: *relic
    id: cheese
    name: The Cheese
    description: You have {add} more health, and fewer friends.
    icon: relic_cheese
    modifiers: [{ of: max_hp, add: 25 }]
  - <<: *relic
    id: red-vial
    name: Red Vial
    description: Once a fight, a wound that finds you below {own_hp_below_percent}% health heals you for {amount}.
    icon: relic_red_vial
    triggers:
      - when: wounded
        if: { own_hp_below_percent: 40 }
        effects: [{ kind: heal, amount: 14 }, remove_status]
  - <<: *relic
    id: whetstone
    name: Whetstone
    description: Your blows deal {+percent}% more damage to a foe who still has {target_hp_below_percent}% of its health.
    icon: relic_whetstone
    modifiers: [{ of: damage_dealt, percent: 135, unless: { target_hp_below_percent: 75 } }]
  - <<: *relic
    id: hourglass
    name: Hourglass
    description: The moment in which a guard or a brace is a read is {+percent}% longer.
    icon: relic_hourglass
    modifiers: [{ of: read_window, percent: 125 }]
  - <<: *relic
    id: bell
    name: Hand Bell
    description: One read in {every} staggers every foe within {1.radius} m, and deals them {amount} damage.
    icon: relic_bell
    triggers:
      - when: read
        every: 3
        effects:
          - { kind: apply_state, state: staggered, duration_ticks: 40, recipient: foes_near, radius: 4 }
          - { kind: damage, amount: 5, recipient: foes_near, radius: 4 }
  - <<: *dear
    id: cracked-crown
    name: Cracked Crown
    description: You deal {+1.percent}% more damage, but your moment for a read is {+2.percent}% shorter.
    icon: relic_cracked_crown
    modifiers: [{ of: damage_dealt, percent: 125 }, { of: read_window, percent: 80 }]
  - <<: *relic
    id: horseshoe
    name: Horseshoe
    description: Another {1.add}% of your blows are critical, and {2.add}% more of them hit.
    icon: relic_horseshoe
    modifiers: [{ of: critical_chance, add: 12 }, { of: hit_chance, add: 10 }]
  - <<: *dear
    id: black-candle
    name: Black Candle
    description: Felling a foe heals you for {amount}, but you heal less between fights.
    icon: relic_black_candle
    triggers: [{ when: kill, effects: [{ kind: heal, amount: 1 }] }]
  - <<: *relic
    id: spyglass
    name: Spyglass
    description: You reach {add} m further, and a foe that you outflank is Marked for {duration_ticks} s.
    icon: relic_spyglass
    modifiers: [{ of: reach, add: 0.5 }]
    triggers: [{ when: outflank, effects: [{ kind: apply_status, status: marked, duration_ticks: 600 }] }]
  - <<: *relic
    id: compass
    name: Compass
    description: A dash readies your swing and gives back {1.effects.2.amount} stamina, and one through a blow gives you a shield of {2.effects.1.amount}.
    icon: relic_compass
    triggers:
      - { when: dashed, effects: [ready_swing, { kind: stamina, amount: 8 }] }
      - { when: evaded, effects: [{ kind: shield, amount: 3 }] }
  - <<: *dear
    id: powder-keg
    name: Powder Keg
    description: Foes that you fell blow up for {amount} damage within {radius} m, but it slows your walk by {+percent}%.
    icon: relic_powder_keg
    modifiers: [{ of: walk_speed, percent: 90 }]
    triggers:
      - when: kill
        cooldown_ticks: 10
        effects: [{ kind: damage, amount: 10, recipient: foes_near, around: other, radius: 5 }]
  - <<: *dear
    id: oni-mask
    name: Oni Mask
    description: Foes lose {+1.percent}% more morale to your reads, and all lose {amount} to your finisher, but you heal {+2.percent}% less in a fight.
    icon: relic_oni_mask
    modifiers: [{ of: morale_dealt, percent: 160 }, { of: healing, percent: 70 }]
    triggers: [{ when: finisher, effects: [{ kind: morale, amount: -30, recipient: foes_near, radius: 12 }] }]
  - <<: *relic
    id: tea-bowl
    name: Tea Bowl
    description: Every read gives you {amount} stamina and readies your maneuvers {duration_ticks} s sooner.
    icon: relic_tea_bowl
    triggers: [{ when: read, effects: [{ kind: stamina, amount: 10 }, { kind: ready_maneuvers, duration_ticks: 60 }] }]
  - <<: *relic
    id: paper-fan
    name: Paper Fan
    description: When you dash through a blow, foes within {1.radius} m take {amount} damage and are blown {distance} m.
    icon: relic_paper_fan
    triggers:
      - when: evaded
        effects:
          - { kind: damage, amount: 8, recipient: foes_near, radius: 4 }
          - { kind: push, distance: 2, recipient: foes_near, radius: 4 }
  - <<: *relic
    id: tin-star
    name: Tin Star
    description: A deputy turns up for some of your fights, and each read gives allies within {radius} m a shield of {amount}.
    icon: relic_tin_star
    triggers: [{ when: read, effects: [{ kind: shield, amount: 3, recipient: allies_near, radius: 8 }] }]
  - <<: *relic
    id: silver-bullet
    name: Silver Bullet
    description: One blow in {every} deals {amount} more damage, through any armor.
    icon: relic_silver_bullet
    triggers: [{ when: hit_landed, every: 6, effects: [{ kind: damage, amount: 10 }] }]
  - <<: *dear
    id: snake-oil
    name: Snake Oil
    description: You heal {amount} as each fight starts, and your stamina returns {+percent}% more slowly.
    icon: relic_snake_oil
    modifiers: [{ of: stamina_return, percent: 75 }]
    triggers: [{ when: fight_started, effects: [{ kind: heal, amount: 11 }] }]
  - <<: *relic
    id: troll-tooth
    name: Troll Tooth
    description: Below {own_hp_below_percent}% health you regain {amount} every {period_ticks} s.
    icon: relic_troll_tooth
    triggers: [{ when: pulse, period_ticks: 180, if: { own_hp_below_percent: 35 }, effects: [{ kind: heal, amount: 1 }] }]
  - <<: *relic
    id: antler
    name: Shed Antler
    description: Your finisher heals you for {amount}.
    icon: relic_antler
    triggers: [{ when: finisher, effects: [{ kind: heal, amount: 3 }] }]
  - <<: *relic
    id: hand-mirror
    name: Hand Mirror
    description: Whoever wounds you takes {percent_of_event}% of it too.
    icon: relic_hand_mirror
    triggers: [{ when: wounded, effects: [{ kind: damage, percent_of_event: 200 }] }]
  - <<: *relic
    id: spur
    name: One Spur
    description: You walk {+1.percent}% faster, and wait {+2.percent}% less between swings.
    icon: relic_spur
    modifiers: [{ of: walk_speed, percent: 115 }, { of: attack_interval, percent: 80 }]
  - <<: *dear
    id: thrown-gauntlet
    name: Thrown Gauntlet
    description: You deal {+percent}% more damage, and more foes come to pick it up.
    icon: relic_gauntlet
    modifiers: [{ of: damage_dealt, percent: 120 }]
  - <<: *relic
    id: wishbone
    name: Wishbone
    description: Once a fight, you rise from a felling blow with {percent}% of your health and a shield of {amount}.
    icon: relic_wishbone
    triggers: [{ when: defeated, effects: [{ kind: revive, percent: 15 }, { kind: shield, amount: 20 }, remove_status] }]

gauntlet:
  relics:
    - { status: iron-key, price: 110 }
    - { status: war-horn, price: 80 }
    - { status: cheese, price: 90 }
    - { status: red-vial, price: 90 }
    - { status: whetstone, price: 100 }
    - { status: hourglass, price: 100 }
    - { status: bell, price: 110 }
    - { status: cracked-crown, price: 70 }
    - { status: horseshoe, price: 90 }
    - { status: black-candle, price: 70, healing_percent: 40 }
    - { status: spyglass, price: 70 }
    - { status: compass, price: 80 }
    - { status: powder-keg, price: 70 }
    - { status: oni-mask, price: 60 }
    - { status: tea-bowl, price: 90 }
    - { status: paper-fan, price: 70 }
    - { status: tin-star, price: 90, allies: [deputy] }
    - { status: silver-bullet, price: 110 }
    - { status: snake-oil, price: 70 }
    - { status: troll-tooth, price: 110 }
    - { status: antler, price: 100 }
    - { status: hand-mirror, price: 90 }
    - { status: spur, price: 100 }
    - { status: thrown-gauntlet, price: 60, budget_percent: 120 }
    - { status: wishbone, price: 120 }
