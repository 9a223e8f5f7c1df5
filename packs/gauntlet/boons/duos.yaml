# One for each pair of patrons.
templates:
  duo: &duo { colour: "#ffe08a", stacking: stack }

statuses:
  - <<: *duo
    id: brushfire
    name: Brushfire
    description: A burning foe who comes at you takes {amount} damage and is Rooted in the flames.
    icon: duo_lamplighter_briar
    sound: status_fire
    triggers:
      - when: pressured
        if: { target_statuses: [burning] }
        cooldown_ticks: 120
        effects: [{ kind: damage, amount: 7 }, { kind: apply_status, status: rooted }]
  - <<: *duo
    id: hot-hand
    name: Hot Hand
    description: Another {add}% of your blows are critical, and a critical deals {amount} more damage and adds {stacks} Burning.
    icon: duo_lamplighter_dealer
    sound: status_fire
    modifiers: [{ of: critical_chance, add: 15 }]
    triggers:
      - { when: critical, effects: [{ kind: damage, amount: 2 }, { kind: apply_status, status: burning, stacks: 3 }] }
  - <<: *duo
    id: phoenix
    name: Phoenix
    description: Each time you leave an Echo, it deals {amount} damage at once and adds {stacks} Burning.
    icon: duo_lamplighter_heron
    sound: status_fire
    triggers:
      - when: status_applied
        status: echo
        effects: [{ kind: damage, amount: 3 }, { kind: apply_status, status: burning, stacks: 2 }]
  - <<: *duo
    id: scald
    name: Scald
    description: Your blows on a Soaked foe deal {amount} more damage and add {stacks} Burning.
    icon: duo_lamplighter_undertow
    sound: status_fire
    triggers:
      - when: hit_landed
        if: { target_statuses: [soaked] }
        effects: [{ kind: damage, amount: 3 }, { kind: apply_status, status: burning, stacks: 1 }]
  - <<: *duo
    id: four-leaves
    name: Four Leaves
    description: Another {add}% of your blows are critical, and once in {cooldown_ticks} s a critical gives you Regrowth and a shield of {amount}.
    icon: duo_briar_dealer
    sound: briar
    modifiers: [{ of: critical_chance, add: 12 }]
    triggers:
      - when: critical
        cooldown_ticks: 480
        effects: [{ kind: shield, amount: 2 }, { kind: apply_status, status: regrowth, recipient: self }]
  - <<: *duo
    id: thorn-nest
    name: Thorn Nest
    description: Every read gives you Thorns, and whoever they prick takes {amount} more damage and an Echo.
    icon: duo_briar_heron
    sound: heron
    triggers:
      - { when: read, effects: [{ kind: apply_status, status: thorns, recipient: self }] }
      - when: pressured
        if: { own_statuses: [thorns] }
        effects: [{ kind: damage, amount: 1 }, { kind: apply_status, status: echo }]
  - <<: *duo
    id: strangleweed
    name: Strangleweed
    description: Whoever you soak takes {amount} damage and is Rooted.
    icon: duo_briar_undertow
    sound: briar
    triggers:
      - when: status_applied
        status: soaked
        effects: [{ kind: damage, amount: 6 }, { kind: apply_status, status: rooted }]
  - <<: *duo
    id: matched-pair
    name: Matched Pair
    description: Another {add}% of your blows are critical, and a critical leaves {stacks} Echoes.
    icon: duo_dealer_heron
    sound: dealer
    modifiers: [{ of: critical_chance, add: 15 }]
    triggers: [{ when: critical, effects: [{ kind: apply_status, status: echo, stacks: 3 }] }]
  - <<: *duo
    id: sunken-purse
    name: Sunken Purse
    description: Whoever you soak takes {amount} damage and is Marked, and a slam adds {stacks} to your Wager.
    icon: duo_dealer_undertow
    sound: dealer
    triggers:
      - when: status_applied
        status: soaked
        effects: [{ kind: damage, amount: 2 }, { kind: apply_status, status: marked }]
      - { when: slam, effects: [{ kind: apply_status, status: wager, stacks: 3, recipient: self }] }
  - <<: *duo
    id: skipping-stone
    name: Skipping Stone
    description: Each time you leave an Echo, it deals {amount} damage at once and throws the foe {distance} m, Soaked.
    icon: duo_heron_undertow
    sound: undertow
    triggers:
      - when: status_applied
        status: echo
        effects: [{ kind: damage, amount: 3 }, { kind: push, distance: 1 }, { kind: apply_status, status: soaked }]
