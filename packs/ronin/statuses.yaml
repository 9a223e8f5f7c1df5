statuses:
  - id: no-dice
    name: No dice
    description: Her blows do not miss.
    icon: status_rule
    colour: "#7fe0d0"
    modifiers: [{ of: hit_chance, add: 100 }]

  # What each foe is, which is the question that it asks
  - id: middle-stance
    name: Middle stance
    description: Nothing gets past his blade from the front. Go round.
    icon: status_parry
    colour: "#4da6ff"
    flags: [keeps_guard]
    modifiers:
      - { of: guard_reduction, add: 40 }
      - { of: counter_chance, add: 100 }
      - { of: brace_intent, add: -100 }
      - { of: morale_loss, percent: 25, if: { own_states: [guarded] } }
      - { of: damage_taken, percent: 30, if: { own_states: [guarded] } }
  - id: half-there
    name: Half there
    description: Takes {percent}% damage until thrown off balance. Brace against the outflank.
    icon: status_haste
    colour: "#2fe0c0"
    modifiers: [{ of: damage_taken, percent: 35, unless: { own_states: [off_balance, staggered] } }]
  - id: the-mountain
    name: The mountain
    description: Takes {percent}% damage until he is thrown off balance. Brace as he shoves.
    icon: status_root
    colour: "#2fe0c0"
    modifiers: [{ of: damage_taken, percent: 50, unless: { own_states: [off_balance, staggered] } }]
  - id: spear-hedge
    name: Spear hedge
    description: A finished brace gives him a shield of {amount}, and resolve. Strike before it ends.
    icon: status_shield
    colour: "#b97a45"
    triggers:
      - when: gathered
        effects: [{ kind: shield, amount: 24 }, { kind: apply_status, status: resolved, recipient: self }]
  - id: one-long-note
    name: One long note
    description: A finished brace mends him and everyone near by {effects.1.amount}, and gives them resolve. Strike before it ends.
    icon: status_mend
    colour: "#b97a45"
    triggers:
      - when: gathered
        effects:
          - { kind: heal, amount: 20 }
          - { kind: heal, amount: 20, recipient: allies_near, radius: 10 }
          - { kind: apply_status, status: resolved, recipient: allies_near, radius: 10 }
  - id: sheathed
    name: Sheathed
    description: A finished brace gives him a shield of {amount}, and resolve. Strike before it ends.
    icon: status_rage
    colour: "#b97a45"
    triggers:
      - when: gathered
        effects: [{ kind: shield, amount: 40 }, { kind: apply_status, status: resolved, recipient: self }]
  - id: sure-footed
    name: Sure-footed
    description: He knows where the edge is, and cannot be pushed over it.
    icon: status_root
    flags: [never_falls]

  # What comes and goes
  - id: resolved
    name: Resolved
    description: Attacks more often with each stack.
    icon: status_rage
    colour: "#e2624f"
    stacking: stack
    max_stacks: 3
    modifiers: [{ of: attack_interval, percent: 80 }, { of: cooldown, percent: 80 }]
