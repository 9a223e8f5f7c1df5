statuses:
  # What each foe is, which is the question that it asks
  - id: claw-up
    name: Claw up
    description: It hides behind the big claw, and the sea is no threat to it. Go round.
    icon: status_shield
    colour: "#4da6ff"
    flags: [keeps_guard, never_falls]
    modifiers: &from-the-front
      - { of: guard_reduction, add: 40 }
      - { of: counter_chance, add: 100 }
      - { of: brace_intent, add: -100 }
      - { of: morale_loss, percent: 25, if: { own_states: [guarded] } }
  - id: your-own-guard
    name: Your own guard
    description: You taught him this, and nothing gets past it. Go round.
    icon: status_parry
    colour: "#4da6ff"
    flags: [keeps_guard]
    modifiers: *from-the-front
  - id: sea-legs
    name: Forty years at sea
    description: Takes {percent}% damage until he is thrown off balance. Brace as he shoves.
    icon: status_root
    colour: "#2fe0c0"
    modifiers: [{ of: damage_taken, percent: 30, unless: { own_states: [off_balance, staggered] } }]
  - id: hip-flask
    name: Hip flask
    description: A finished brace gives him a shield of {amount}, and makes him roaring drunk. Strike before it ends.
    icon: status_rage
    colour: "#b97a45"
    triggers:
      - when: gathered
        effects: [{ kind: shield, amount: 32 }, { kind: apply_status, status: roaring, recipient: self }]
  - id: stew
    name: Stew
    description: A finished brace mends him and everyone near by {effects.1.amount}, and stops their bleeding. Strike before it ends.
    icon: status_mend
    colour: "#b97a45"
    triggers:
      - when: gathered
        effects:
          - { kind: heal, amount: 25 }
          - { kind: heal, amount: 25, recipient: allies_near, radius: 10 }
          - { kind: remove_status, tag: bleed, recipient: self }
          - { kind: remove_status, tag: bleed, recipient: allies_near, radius: 10 }
  - id: lit-keg
    name: Lit keg
    description: When he falls it goes off, for {effects.1.amount} to his friends and {effects.2.amount} to you.
    icon: status_mark
    colour: "#c8384a"
    triggers:
      - when: defeated
        cooldown_ticks: 60
        effects:
          - { kind: damage, amount: 25, recipient: allies_near, radius: 2.6 }
          - { kind: damage, amount: 14, recipient: foes_near, radius: 2.6 }
  - id: captains-share
    name: The captain's share
    description: A finished brace gives him a shield of {amount}, stops his bleeding and makes him roaring drunk. Strike before it ends.
    icon: status_mend
    colour: "#b97a45"
    triggers:
      - when: gathered
        effects:
          - { kind: shield, amount: 40 }
          - { kind: remove_status, tag: bleed, recipient: self }
          - { kind: apply_status, status: roaring, recipient: self }

  # What comes and goes
  - id: roaring
    name: Roaring drunk
    description: Attacks more often with each stack.
    icon: status_rage
    colour: "#e2624f"
    stacking: stack
    max_stacks: 3
    modifiers: [{ of: attack_interval, percent: 80 }, { of: cooldown, percent: 80 }]
  - id: bleeding
    name: Bleeding
    description: Loses {amount} health a second for each stack.
    icon: status_bleed
    colour: "#c8384a"
    tags: [bleed]
    duration_ticks: 240
    stacking: stack
    max_stacks: 3
    triggers: [{ when: pulse, effects: [{ kind: damage, amount: 1 }] }]
