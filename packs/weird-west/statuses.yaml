statuses:
  # What each foe is, which is the question that it asks
  - id: coffin-lid
    name: Coffin lid
    description: Two inches of pine, cut to your size. Go round.
    icon: status_shield
    colour: "#4da6ff"
    flags: [keeps_guard]
    modifiers: &from-the-front
      - { of: guard_reduction, add: 40 }
      - { of: counter_chance, add: 100 }
      - { of: brace_intent, add: -100 }
      - { of: morale_loss, percent: 25, if: { own_states: [guarded] } }
      - { of: damage_taken, percent: 30, if: { own_states: [guarded] } }
  - id: behind-the-badge
    name: Behind the badge
    description: Nothing touches him from the front. Go round.
    icon: status_parry
    colour: "#4da6ff"
    flags: [keeps_guard]
    modifiers: *from-the-front
  - id: mostly-air
    name: Mostly air
    description: Takes {percent}% damage until thrown off balance. Brace against the outflank.
    icon: status_haste
    colour: "#2fe0c0"
    flags: [never_falls]
    modifiers: [{ of: damage_taken, percent: 35, unless: { own_states: [off_balance, staggered] } }]
  - id: all-skull
    name: All skull
    description: Takes {percent}% damage until it is thrown off balance. Brace as it tosses.
    icon: status_root
    colour: "#2fe0c0"
    modifiers: [{ of: damage_taken, percent: 40, unless: { own_states: [off_balance, staggered] } }]
  - id: six-feet
    name: Six feet of cover
    description: A finished brace gives him a shield of {amount}, and makes him restless. Strike before it ends.
    icon: status_shield
    colour: "#b97a45"
    triggers:
      - when: gathered
        cooldown_ticks: 300 # or he could dig faster than she shoots
        effects: [{ kind: shield, amount: 40 }, { kind: apply_status, status: restless, recipient: self }]
  - id: revival-meeting
    name: Revival meeting
    description: A finished brace mends everyone near by {amount}, and makes them restless. Strike before it ends.
    icon: status_mend
    colour: "#b97a45"
    triggers:
      - when: gathered
        effects:
          - { kind: heal, amount: 30, recipient: allies_near, radius: 12 }
          - { kind: apply_status, status: restless, recipient: allies_near, radius: 12 }
  - id: another-term
    name: Another term
    description: A finished brace mends him by {amount}, and makes him restless. Strike before it ends.
    icon: status_mend
    colour: "#b97a45"
    triggers:
      - when: gathered
        effects: [{ kind: heal, amount: 40 }, { kind: apply_status, status: restless, recipient: self }]

  # What comes and goes
  - id: restless
    name: Restless
    description: Attacks more often with each stack.
    icon: status_rage
    colour: "#e2624f"
    stacking: stack
    max_stacks: 3
    modifiers: [{ of: attack_interval, percent: 80 }, { of: cooldown, percent: 80 }]
