# Marks, criticals and wagers.
templates:
  dealer: &boon { colour: "#f05a8c", sound: dealer, stacking: stack }

statuses:
  - id: marked
    name: Marked
    description: Takes {+percent}% more damage.
    icon: status_mark
    colour: "#f05a8c"
    duration_ticks: 300
    modifiers: [{ of: damage_taken, percent: 125 }]
  - id: wager
    name: Wager
    description: Deals {+percent}% more damage. A wound loses it all.
    icon: status_wager
    colour: "#f05a8c"
    stacking: stack
    max_stacks: 6
    modifiers: [{ of: damage_dealt, percent: 107 }]
    triggers: [{ when: wounded, effects: [remove_status] }]
  - id: sure-thing
    name: Sure thing
    description: Its blows are critical for {duration_ticks} s.
    icon: status_boost
    colour: "#f05a8c"
    duration_ticks: 180
    modifiers: [{ of: critical_chance, add: 100 }]

  - <<: *boon
    id: call-the-bluff
    name: Call the Bluff
    description: Your riposte deals {amount} more damage and leaves the foe Marked, to take more from everything.
    icon: boon_dealer_riposte
    triggers: [{ when: riposte, effects: [{ kind: damage, amount: 6 }, { kind: apply_status, status: marked }] }]
  - <<: *boon
    id: stand-pat
    name: Stand Pat
    description: Standing firm deals {amount} damage and adds {stacks} to your Wager, which sharpens your blows until you are wounded.
    icon: boon_dealer_stand_firm
    triggers:
      - when: stand_firm
        effects: [{ kind: damage, amount: 6 }, { kind: apply_status, status: wager, stacks: 3, recipient: self }]
  - <<: *boon
    id: sleight
    name: Sleight
    description: Your outflank deals {amount} more damage, and your blows are critical for the next {duration_ticks} s.
    icon: boon_dealer_outflank
    triggers:
      - when: outflank
        effects:
          - { kind: damage, amount: 9 }
          - { kind: apply_status, status: sure-thing, duration_ticks: 180, recipient: self }
  - <<: *boon
    id: high-card
    name: High Card
    description: A strike at a brace, and {chance}% of your blows, deals {triggers.1.effects.1.amount} more damage and leaves the foe Marked.
    icon: boon_dealer_strike
    triggers:
      - when: strike_brace
        effects: &ace [{ kind: damage, amount: 6 }, { kind: apply_status, status: marked }]
      - { when: hit_landed, chance: 12, effects: *ace }

  - <<: *boon
    id: loaded-dice
    name: Loaded Dice
    description: Another {1.add}% of your blows are critical, and {2.add}% more against a Marked foe.
    icon: boon_loaded_dice
    modifiers:
      - { of: critical_chance, add: 15 }
      - { of: critical_chance, add: 20, if: { target_statuses: [marked] } }
  - <<: *boon
    id: marked-deck
    name: Marked Deck
    description: When you fell a foe, those within {1.radius} m of it take {amount} damage and are Marked.
    icon: boon_marked_deck
    triggers:
      - when: kill
        cooldown_ticks: 10
        effects:
          - { kind: damage, amount: 3, recipient: foes_near, around: other, radius: 7 }
          - { kind: apply_status, status: marked, recipient: foes_near, around: other, radius: 7 }
  - id: double-down
    name: Double Down
    description: Every read adds {stacks} to your Wager, but a wound also costs you {amount} stamina.
    icon: boon_double_down
    colour: "#f05a8c"
    sound: dealer
    triggers:
      - { when: read, effects: [{ kind: apply_status, status: wager, stacks: 1, recipient: self }] }
      - { when: wounded, effects: [{ kind: stamina, amount: -30, recipient: self }] }
