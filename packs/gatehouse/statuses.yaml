statuses:
  # What each foe is, which is the question that it asks
  - id: shield-wall
    name: Shield wall
    description: Nothing gets past the shield from the front. Go round.
    icon: status_shield
    colour: "#4da6ff"
    flags: [keeps_guard]
    modifiers:
      - { of: guard_reduction, add: 40 }
      - { of: counter_chance, add: 100 }
      - { of: morale_loss, percent: 25, if: { own_states: [guarded] } }
  - id: light-footed
    name: Light-footed
    description: Takes {percent}% damage until thrown off balance. Brace against the outflank.
    icon: status_haste
    colour: "#2fe0c0"
    modifiers: [{ of: damage_taken, percent: 30, unless: { own_states: [off_balance, staggered] } }]
  - id: brave-in-company
    name: Brave in company
    description: Deals {add} more damage beside an ally.
    icon: status_boost
    modifiers: [{ of: damage_dealt, add: 2, if: { ally_within: 3 } }]
  - id: works-himself-up
    name: Works himself up
    description: A finished brace enrages and mends. Strike before it ends.
    icon: status_rage
    colour: "#b97a45"
    triggers:
      - when: gathered
        effects: [{ kind: apply_status, status: enraged, recipient: self }, { kind: heal, amount: 14 }]
  - id: set-pike
    name: Set pike
    description: A finished brace gives a shield of {amount}. Strike before it ends.
    icon: status_shield
    colour: "#b97a45"
    triggers: [{ when: gathered, effects: [{ kind: shield, amount: 25 }] }]
  - id: gorges
    name: Gorges
    description: A finished brace hatches another flea. Strike before it ends.
    icon: status_poison
    colour: "#b97a45"
    triggers: [{ when: gathered, effects: [{ kind: summon, entity: flea, amount: 1 }] }]
  - id: vespers
    name: Vespers
    description: A finished brace mends her and everyone near by {effects.1.amount}. Strike before it ends.
    icon: status_mend
    colour: "#b97a45"
    triggers:
      - when: gathered
        effects: [{ kind: heal, amount: 25 }, { kind: heal, amount: 25, recipient: allies_near, radius: 10 }]
  - id: incantation
    name: Incantation
    description: A finished brace hexes whoever she is fighting. Strike before it ends.
    icon: status_poison
    colour: "#b97a45"
    triggers: [{ when: gathered, effects: [{ kind: apply_status, status: hexed, recipient: target }] }]
  - id: sleight-of-hand
    name: Sleight of hand
    description: Draws a card every {period_ticks} s, and now and then slips aside from a wound.
    icon: status_haste
    triggers:
      - { when: pulse, period_ticks: 180, effects: [draw] }
      - { when: wounded, cooldown_ticks: 300, effects: [{ kind: sidestep, distance: 1.5 }] }
  - id: foreseen
    name: Foreseen
    description: Rises once more, with {percent}% of her health.
    icon: status_revive
    triggers: [{ when: defeated, effects: [{ kind: revive, percent: 40 }, remove_status] }]
  - id: second-helping
    name: Second helping
    description: A finished brace mends her by {amount} and enrages her. Strike before it ends.
    icon: status_mend
    colour: "#b97a45"
    triggers:
      - when: gathered
        effects: [{ kind: heal, amount: 40 }, { kind: apply_status, status: enraged, recipient: self }]
  - id: pot-lid
    name: Pot lid
    description: She hides behind the lid of the stockpot. Go round.
    icon: status_shield
    colour: "#4da6ff"
    flags: [keeps_guard]
    modifiers: [{ of: guard_reduction, add: 40 }, { of: brace_intent, add: -100 }, { of: morale_loss, percent: 25, if: { own_states: [guarded] } }]
  - id: divine-right
    name: Divine right
    description: A finished brace gives him a shield of {amount} and enrages him. Strike before it ends.
    icon: status_rule
    colour: "#b97a45"
    triggers:
      - when: gathered
        effects: [{ kind: shield, amount: 40 }, { kind: apply_status, status: enraged, recipient: self }]

  # What one fight adds
  - id: on-the-door
    name: On the door
    description: Has more health, and less patience.
    icon: status_rule
    modifiers: [{ of: max_hp, percent: 170 }, { of: attack_interval, percent: 60 }, { of: cooldown, percent: 50 }, { of: brace_intent, add: -100 }]
  - id: roused
    name: Roused
    description: The alarm is up. Attacks more often, seldom misses, and finds the gaps in armor.
    icon: status_boost
    modifiers: [{ of: hit_chance, add: 50 }, { of: target_armor, percent: 0 }, { of: attack_interval, percent: 70 }, { of: cooldown, percent: 70 }]
  - id: out-of-breath
    name: Out of breath
    description: Until she is out, nothing mends her and her reads are narrower.
    icon: status_weaken
    modifiers: [{ of: healing, percent: 0 }, { of: read_window, add: -4 }]
  - id: behind-the-lamp
    name: Behind the lamp
    description: Dazzles whoever swings at her, and takes {+percent}% less damage.
    icon: status_shield
    colour: "#ff9a3c"
    modifiers: [{ of: damage_taken, percent: 30 }]

  # What comes and goes
  - id: enraged
    name: Enraged
    description: Attacks more often, and for {modifiers.1.add} more, with each stack.
    icon: status_rage
    colour: "#e2624f"
    stacking: stack
    max_stacks: 3
    modifiers: [{ of: damage_dealt, add: 1 }, { of: attack_interval, percent: 80 }, { of: cooldown, percent: 80 }]
  - id: hexed
    name: Hexed
    description: Each stack slows stamina and narrows reads, for {duration_ticks} s.
    icon: status_weaken
    colour: "#9a4a8e"
    tags: [hex]
    duration_ticks: 900
    stacking: stack
    max_stacks: 3
    modifiers: [{ of: stamina_return, percent: 60 }, { of: read_window, add: -2 }]
  - id: bleeding
    name: Bleeding
    description: Loses {amount} health a second for each stack.
    icon: status_bleed
    colour: "#c8384a"
    tags: [bleed]
    duration_ticks: 240
    stacking: stack
    triggers: [{ when: pulse, effects: [{ kind: damage, amount: 2 }] }]
