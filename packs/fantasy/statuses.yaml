# A status changes a fighter. Most of these give one kind of foe the answer that beats it.
statuses:
  - id: shield-up
    name: Shield up
    description: Nothing gets through from the front. Go round.
    icon: status_shield
    colour: "#4da6ff"
    flags: [keeps_guard]
    modifiers:
      - { of: guard_reduction, add: 40 }
      - { of: counter_chance, add: 100 }
      - { of: brace_intent, add: -100 }
      - { of: morale_loss, percent: 25, if: { own_states: [guarded] } }
      - { of: damage_taken, percent: 30, if: { own_states: [guarded] } }
  - id: wary
    name: Wary
    description: Takes {percent}% damage until thrown off balance. Brace against the outflank.
    icon: status_haste
    colour: "#2fe0c0"
    modifiers: [{ of: damage_taken, percent: 35, unless: { own_states: [off_balance, staggered] } }]
  - id: thick-hide
    name: Thick hide
    description: Takes {percent}% damage until he is thrown off balance. Brace as he shoves.
    icon: status_root
    colour: "#2fe0c0"
    flags: [never_falls]
    modifiers: [{ of: damage_taken, percent: 40, unless: { own_states: [off_balance, staggered] } }]
  - id: war-song
    name: War song
    description: A finished brace mends everyone near by {amount}, and riles them. Strike before it ends.
    icon: status_mend
    colour: "#b97a45"
    triggers:
      - when: gathered
        effects:
          - { kind: heal, amount: 20, recipient: allies_near, radius: 12 }
          - { kind: apply_status, status: riled, recipient: allies_near, radius: 12 }
  - id: growing
    name: Growing
    description: A finished brace gives it a shield of {amount}, and riles it. Strike before it ends.
    icon: status_shield
    colour: "#b97a45"
    triggers:
      - when: gathered
        effects: [{ kind: shield, amount: 40 }, { kind: apply_status, status: riled, recipient: self }]
  - id: ripe
    name: Ripe
    description: It bursts as it falls, for {amount} to its friends.
    icon: status_poison
    colour: "#9cc45c"
    triggers: [{ when: defeated, cooldown_ticks: 60, effects: [{ kind: damage, amount: 15, recipient: allies_near, radius: 3 }] }]
  - id: riled
    name: Riled
    description: Attacks more often with each stack.
    icon: status_rage
    colour: "#e2624f"
    stacking: stack
    max_stacks: 3
    modifiers: [{ of: attack_interval, percent: 80 }, { of: cooldown, percent: 80 }]
  - id: hobbled
    name: Hobbled
    description: Walks at {percent}% of the usual pace.
    icon: status_slow
    colour: "#9cc45c"
    tags: [slow]
    duration_ticks: 120
    modifiers: [{ of: walk_speed, percent: 50 }]

# A hazard is ground that warns, and then strikes.
hazards:
  - { id: snares, name: Snares, style: spikes, damage: 6, period_ticks: 70, statuses: [hobbled] }
  - { id: brambles, name: Brambles, style: spikes, damage: 7, period_ticks: 120, windup_ticks: 50 }
  - { id: embers, name: Embers, style: fire, damage: 8, period_ticks: 120, windup_ticks: 50 }
  - { id: spores, name: Spores, style: poison, damage: 7, period_ticks: 120, windup_ticks: 50 }
