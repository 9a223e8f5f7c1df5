# What the run does to the worlds' foes: elites, later acts and friends.
templates:
  affix: &affix { colour: "#e2624f" }

statuses:
  - <<: *affix
    id: armored
    name: Armored
    description: Takes {+percent}% less damage until a shield of {amount} breaks, and then staggers.
    icon: affix_armored
    modifiers: [{ of: damage_taken, percent: 80 }]
    triggers:
      - { when: fight_started, effects: [{ kind: shield, amount: 40 }] }
      - { when: shield_broken, effects: [{ kind: apply_state, state: staggered, duration_ticks: 90, recipient: self }, remove_status] }
  - <<: *affix
    id: swift
    name: Swift
    description: Walks {+1.percent}% faster, and waits {+2.percent}% less between attacks.
    icon: affix_swift
    modifiers: [{ of: walk_speed, percent: 130 }, { of: attack_interval, percent: 70 }, { of: cooldown, percent: 70 }]
  - <<: *affix
    id: smouldering
    name: Smouldering
    description: Every {period_ticks} s, sets the ground underfoot alight.
    icon: affix_burning
    immune_to: [fire]
    triggers:
      - when: pulse
        period_ticks: 420
        effects: [{ kind: tag_zone, hazard: cinders, radius: 1.8, duration_ticks: 240 }]
  - <<: *affix
    id: vampiric
    name: Vampiric
    description: Heals for {percent_of_event}% of the damage of each blow.
    icon: affix_vampiric
    triggers: [{ when: hit_landed, effects: [{ kind: heal, percent_of_event: 150 }] }]
  - <<: *affix
    id: thorned
    name: Thorned
    description: Pays back each wound with {amount} damage, unless off balance, staggered or exposed.
    icon: affix_thorned
    triggers:
      - when: wounded
        unless: { own_states: [off_balance, staggered, exposed] }
        cooldown_ticks: 90
        effects: [{ kind: damage, amount: 1 }]
  - <<: *affix
    id: volatile
    name: Volatile
    description: Bursts on falling, for {1.amount} damage to everyone within {1.radius} m.
    icon: affix_volatile
    triggers:
      - when: defeated
        cooldown_ticks: 60
        effects:
          - { kind: damage, amount: 20, recipient: foes_near, radius: 3 }
          - { kind: damage, amount: 20, recipient: allies_near, radius: 3 }
  - <<: *affix
    id: warlord
    name: Warlord
    description: Every {period_ticks} s, gives allies a shield of {1.amount} and {2.amount} morale.
    icon: affix_warlord
    triggers:
      - when: pulse
        period_ticks: 360
        effects:
          - { kind: shield, amount: 8, recipient: allies_near, radius: 10 }
          - { kind: morale, amount: 15, recipient: allies_near, radius: 10 }
  - <<: *affix
    id: undying
    name: Undying
    description: Rises once more, with {percent}% health.
    icon: affix_undying
    triggers: [{ when: defeated, effects: [{ kind: revive, percent: 40 }, remove_status] }]

  # Only an elite or a boss ever gains health. The rest come in greater numbers, and attack sooner.
  - &elite
    <<: *affix
    id: elite
    name: Elite
    description: Has {+percent}% more health, and neither flees nor falls over an edge.
    icon: node_elite
    flags: [never_flees, never_falls]
    modifiers: [{ of: max_hp, percent: 160 }]
  - { <<: *elite, id: champion, name: Champion, modifiers: [{ of: max_hp, percent: 220 }] }
  - &renowned
    id: renowned
    name: Renowned
    description: Has {+percent}% more health.
    icon: status_boost
    modifiers: [{ of: max_hp, percent: 160 }]
  - { <<: *renowned, id: dreaded, name: Dreaded, modifiers: [{ of: max_hp, percent: 320 }] }
  - <<: *renowned
    id: legendary
    name: Legendary
    description: Has {+1.percent}% more health, and loses {+2.percent}% less morale.
    modifiers: [{ of: max_hp, percent: 560 }, { of: morale_loss, percent: 60 }]
  - { <<: *renowned, id: defiant, name: Defiant, stacking: stack, modifiers: [{ of: max_hp, percent: 170 }] }
  - id: seasoned
    name: Seasoned
    description: Waits {+1.percent}% less between attacks, hits {add}% more often, and loses {+4.percent}% less morale.
    icon: status_boost
    stacking: stack
    modifiers:
      - { of: attack_interval, percent: 86 }
      - { of: cooldown, percent: 86 }
      - { of: hit_chance, add: 8 }
      - { of: morale_loss, percent: 72 }
  - id: outnumbered
    name: Outnumbered
    description: Waits {+1.percent}% less between attacks, and hits {add}% more often.
    icon: status_haste
    stacking: stack
    modifiers: [{ of: attack_interval, percent: 80 }, { of: cooldown, percent: 80 }, { of: hit_chance, add: 15 }]
  - id: helping-hand
    name: Helping hand
    description: A read within {radius} m of a fallen friend raises them, with {percent}% of their health.
    icon: status_revive
    colour: "#8fd06a"
    triggers: [{ when: read, effects: [{ kind: revive, recipient: allies_near, radius: 4, percent: 15 }] }]

hazards:
  - { id: cinders, name: Cinders, style: fire, damage: 6, period_ticks: 110, windup_ticks: 55 }

gauntlet:
  affixes: [armored, swift, smouldering, vampiric, thorned, volatile, warlord, undying]
  each_friend:
    budget_percent: 185
    healing_percent: 80
    foe_statuses: [outnumbered]
    boss_statuses: [defiant]
    hero_statuses: [helping-hand]
