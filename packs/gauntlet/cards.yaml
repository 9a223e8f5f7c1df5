# Calla's cards, each with its upgrade. The colour is the kind, so that a hand is known at a glance.
templates:
  attack: &attack { colour: "#ffb02e", accuracy: 20 }
  defence: &defence { colour: "#4da6ff", aim: self, windup_ticks: 4, action_cost: 0 }
  movement: &movement { colour: "#2fe0c0", accuracy: 20 }
  trick: &trick { colour: "#c58cff", windup_ticks: 6, action_cost: 0 }
  quick: &quick { windup_ticks: 5, delay_ticks: 1 }

maneuvers:
  # Attacks
  - &jab
    <<: *attack
    id: jab
    name: Jab
    description: A quick blow for {percent}%.
    icon: card_jab
    pose: punch
    windup_ticks: 6
    action_cost: 0
    percent: 100
  - { <<: *jab, id: jab-plus, name: Jab+, percent: 160 }
  - &lunge
    <<: *attack
    id: lunge
    name: Lunge
    description: A blow for {percent}% on all in a line of {range} m.
    icon: card_lunge
    pose: lunge
    shape: line
    range: 4
    percent: 170
  - { <<: *lunge, id: lunge-plus, name: Lunge+, range: 5, percent: 250 }
  - &cross-cut
    colour: "#ffb02e"
    id: cross-cut
    name: Cross cut
    description: Two blows, for {1.percent}% and {2.percent}%.
    icon: card_cross_cut
    steps: [{ windup_ticks: 8, percent: 110, pose: slash }, { windup_ticks: 6, delay_ticks: 2, percent: 130, pose: rise }]
  - <<: *cross-cut
    id: cross-cut-plus
    name: Cross cut+
    steps: [{ windup_ticks: 8, percent: 160, pose: slash }, { windup_ticks: 6, delay_ticks: 2, percent: 190, pose: rise }]
  - &flourish
    <<: *attack
    id: flourish
    name: Flourish
    description: A blow for {percent}% on all within {radius} m.
    icon: card_flourish
    pose: spin
    shape: circle
    radius: 3
    percent: 160
  - { <<: *flourish, id: flourish-plus, name: Flourish+, radius: 3.6, percent: 230 }
  - &thrown-ace
    <<: *attack
    id: thrown-ace
    name: Thrown ace
    description: A shot for {percent}%.
    icon: card_thrown_ace
    pose: throw
    shots: 1
    range: 10
    percent: 160
  - { <<: *thrown-ace, id: thrown-ace-plus, name: Thrown ace+, percent: 250 }
  - &fan-of-knives
    <<: *attack
    id: fan-of-knives
    name: Fan of knives
    description: "{shots} shots in a fan, each for {percent}%."
    icon: card_fan_of_knives
    pose: scatter
    shots: 3
    range: 8
    spread_degrees: 50
    percent: 160
  - { <<: *fan-of-knives, id: fan-of-knives-plus, name: Fan of knives+, shots: 5, percent: 210 }
  - &pommel
    <<: *attack
    id: pommel
    name: Pommel
    description: A blow for {percent}% that staggers for {duration_ticks} s.
    icon: card_pommel
    pose: hook
    windup_ticks: 6
    percent: 80
    effects: [{ kind: apply_state, state: staggered, duration_ticks: 45 }]
  - <<: *pommel
    id: pommel-plus
    name: Pommel+
    percent: 130
    effects: [{ kind: apply_state, state: staggered, duration_ticks: 90 }]
  - &heartseeker
    <<: *attack
    id: heartseeker
    name: Heartseeker
    description: A blow for {percent}% that is always critical.
    icon: card_heartseeker
    pose: thrust
    percent: 180
    modifiers: [{ of: critical_chance, add: 100 }]
  - { <<: *heartseeker, id: heartseeker-plus, name: Heartseeker+, percent: 250 }
  - &spade
    <<: *attack
    id: spade
    name: Spade
    description: A slow blow for {percent}%.
    icon: card_spade
    pose: chop
    windup_ticks: 22
    percent: 320
  - { <<: *spade, id: spade-plus, name: Spade+, percent: 450 }
  - &club
    <<: *attack
    id: club
    name: Club
    description: A blow for {percent}% that throws the foe {distance} m.
    icon: card_club
    pose: overhead
    percent: 130
    effects: [{ kind: push, distance: 2.5 }]
  - { <<: *club, id: club-plus, name: Club+, percent: 190, effects: [{ kind: push, distance: 4 }] }
  - &all-in
    <<: *attack
    id: all-in
    name: All in
    description: A blow for {percent}% that leaves you exposed for {duration_ticks} s.
    icon: card_all_in
    pose: slam
    stamina: 30
    windup_ticks: 18
    percent: 500
    effects: [{ kind: apply_state, state: exposed, duration_ticks: 180, recipient: self }]
  - { <<: *all-in, id: all-in-plus, name: All in+, percent: 700 }
  - &royal-flush
    colour: "#ffb02e"
    id: royal-flush
    name: Royal flush
    description: Five blows. The last deals {percent}% damage.
    icon: card_royal_flush
    stamina: 20
    steps: [{ <<: *quick, pose: slash }, { <<: *quick, pose: rise }, { <<: *quick, pose: jab }, { <<: *quick, pose: sweep }, { windup_ticks: 8, delay_ticks: 2, percent: 150, pose: chop }]
  - <<: *royal-flush
    id: royal-flush-plus
    name: Royal flush+
    steps: [{ <<: *quick, pose: slash }, { <<: *quick, pose: rise }, { <<: *quick, pose: jab }, { <<: *quick, pose: sweep }, { windup_ticks: 8, delay_ticks: 2, percent: 350, pose: chop }]

  # Defences
  - &parry
    <<: *defence
    id: parry
    name: Parry
    description: The next blow in {duration_ticks} s is turned aside.
    icon: card_parry
    pose: ward
    effects: [{ kind: grant_reaction, reaction: parry, duration_ticks: 150 }]
  - <<: *parry
    id: parry-plus
    name: Parry+
    effects: [{ kind: grant_reaction, reaction: parry, duration_ticks: 300 }]
  - &buckler
    <<: *defence
    id: buckler
    name: Buckler
    description: A shield of {amount}.
    icon: card_buckler
    pose: push
    effects: [{ kind: shield, amount: 4 }]
  - { <<: *buckler, id: buckler-plus, name: Buckler+, effects: [{ kind: shield, amount: 7 }] }
  - &cloak
    <<: *defence
    id: cloak
    name: Cloak
    description: The next blow in {duration_ticks} s only grazes you.
    icon: card_cloak
    pose: twist
    effects: [{ kind: grant_reaction, reaction: glance, duration_ticks: 360 }]
  - <<: *cloak
    id: cloak-plus
    name: Cloak+
    effects: [{ kind: grant_reaction, reaction: glance, duration_ticks: 720 }]
  - &house-of-cards
    <<: *defence
    id: house-of-cards
    name: House of cards
    description: A shield of {amount}, but you are exposed for {duration_ticks} s.
    icon: card_house_of_cards
    pose: breathe
    effects: [{ kind: shield, amount: 9 }, { kind: apply_state, state: exposed, duration_ticks: 120 }]
  - <<: *house-of-cards
    id: house-of-cards-plus
    name: House of cards+
    effects: [{ kind: shield, amount: 14 }, { kind: apply_state, state: exposed, duration_ticks: 120 }]
  - &diamond
    <<: *defence
    id: diamond
    name: Diamond
    description: For {duration_ticks} s you take less damage, and cannot be moved.
    icon: card_diamond
    pose: rally
    effects: [{ kind: apply_status, status: diamond-hard, duration_ticks: 360 }]
  - <<: *diamond
    id: diamond-plus
    name: Diamond+
    effects: [{ kind: apply_status, status: diamond-hard, duration_ticks: 600 }]
  - &heart
    <<: *defence
    id: heart
    name: Heart
    description: Heals {amount} if you are below {own_hp_below_percent}% health.
    icon: card_heart
    pose: drink
    effects: [{ kind: heal, amount: 6, if: { own_hp_below_percent: 50 } }]
  - { <<: *heart, id: heart-plus, name: Heart+, effects: [{ kind: heal, amount: 9, if: { own_hp_below_percent: 60 } }] }
  - &hold
    <<: *defence
    id: hold
    name: Hold
    description: Regain {1.amount} stamina, and gain a shield of {2.amount}.
    icon: card_hold
    pose: ward
    effects: [{ kind: stamina, amount: 50 }, { kind: shield, amount: 3 }]
  - { <<: *hold, id: hold-plus, name: Hold+, effects: [{ kind: stamina, amount: 100 }, { kind: shield, amount: 5 }] }
  - &insurance
    <<: *defence
    id: insurance
    name: Insurance
    description: The next wound in {duration_ticks} s is softened, and draws you cards.
    icon: card_insurance
    pose: breathe
    effects: [{ kind: apply_status, status: insured, duration_ticks: 600 }]
  - <<: *insurance
    id: insurance-plus
    name: Insurance+
    effects: [{ kind: apply_status, status: insured, duration_ticks: 1800 }]

  # Movement
  - &sidestep
    <<: *movement
    id: sidestep
    name: Sidestep
    description: A blow for {percent}%, and a step of {distance} m aside.
    icon: card_sidestep
    pose: feint
    windup_ticks: 6
    percent: 170
    effects: [{ kind: sidestep, distance: 1.5, recipient: self }]
  - { <<: *sidestep, id: sidestep-plus, name: Sidestep+, percent: 250 }
  - &vault
    <<: *movement
    id: vault
    name: Vault
    description: Leap up to {range} m onto a foe, for {percent}%.
    icon: card_vault
    pose: kick
    motion: leap
    range: 7
    percent: 190
  - { <<: *vault, id: vault-plus, name: Vault+, range: 9, percent: 280 }
  - &fold
    <<: *movement
    id: fold
    name: Fold
    description: Back away {distance} m, and draw {amount}.
    icon: card_fold
    pose: pull
    aim: self
    windup_ticks: 4
    effects: [{ kind: push, distance: 2.5 }, { kind: draw, amount: 2 }]
  - { <<: *fold, id: fold-plus, name: Fold+, effects: [{ kind: push, distance: 2.5 }, { kind: draw, amount: 3 }] }
  - &rush
    <<: *movement
    id: rush
    name: Rush
    description: Charge {range} m through all in your way, for {percent}%.
    icon: card_rush
    pose: charge
    motion: charge
    shape: line
    range: 5
    percent: 170
  - { <<: *rush, id: rush-plus, name: Rush+, range: 6, percent: 250 }
  - &switch
    <<: *movement
    id: switch
    name: Switch
    description: Get behind the foe, and strike for {percent}%.
    icon: card_switch
    pose: slip
    motion: outflank
    percent: 150
  - { <<: *switch, id: switch-plus, name: Switch+, percent: 230 }
  - &pirouette
    <<: *movement
    id: pirouette
    name: Pirouette
    description: A blow for {percent}% all round, and you step aside from the next one in {duration_ticks} s.
    icon: card_pirouette
    pose: spin
    shape: circle
    radius: 2.6
    percent: 100
    effects: [{ kind: grant_reaction, reaction: counter_step, duration_ticks: 60, recipient: self }]
  - { <<: *pirouette, id: pirouette-plus, name: Pirouette+, percent: 170 }

  # Tricks
  - &draw
    <<: *trick
    id: draw
    name: Draw
    description: Draw {amount}.
    icon: card_draw
    pose: cast
    aim: self
    effects: [{ kind: draw, amount: 2 }]
  - { <<: *draw, id: draw-plus, name: Draw+, effects: [{ kind: draw, amount: 3 }] }
  - &shuffle
    <<: *trick
    id: shuffle
    name: Shuffle
    description: Fill your hand, for {stamina} stamina.
    icon: card_shuffle
    pose: twist
    aim: self
    stamina: 30
    effects: [{ kind: draw, amount: 4 }]
  - { <<: *shuffle, id: shuffle-plus, name: Shuffle+, stamina: 10 }
  - &bluff
    <<: *trick
    id: bluff
    name: Bluff
    description: Foes within {radius} m lose {amount} morale, and are exposed.
    icon: card_bluff
    pose: shout
    shape: circle
    radius: 4
    effects: [{ kind: morale, amount: -15 }, { kind: apply_state, state: exposed, duration_ticks: 180 }]
  - <<: *bluff
    id: bluff-plus
    name: Bluff+
    effects: [{ kind: morale, amount: -28 }, { kind: apply_state, state: exposed, duration_ticks: 180 }]
  - &smoke
    <<: *trick
    id: smoke
    name: Smoke
    description: Staggers foes near you for {1.duration_ticks} s, and hides you from those far off.
    icon: card_smoke
    pose: scatter
    shape: circle
    radius: 3
    effects:
      - { kind: apply_state, state: staggered, duration_ticks: 50 }
      - { kind: tag_zone, tags: [obscured], radius: 3, duration_ticks: 360, recipient: self }
  - <<: *smoke
    id: smoke-plus
    name: Smoke+
    effects:
      - { kind: apply_state, state: staggered, duration_ticks: 100 }
      - { kind: tag_zone, tags: [obscured], radius: 3, duration_ticks: 360, recipient: self }
  - &tell
    <<: *trick
    id: tell
    name: Tell
    description: A foe is Marked for {duration_ticks} s, and you draw {amount}.
    icon: card_tell
    pose: feint
    range: 10
    accuracy: 100
    effects: [{ kind: apply_status, status: marked, duration_ticks: 480 }, { kind: draw, amount: 1, recipient: self }]
  - <<: *tell
    id: tell-plus
    name: Tell+
    effects: [{ kind: apply_status, status: marked, duration_ticks: 720 }, { kind: draw, amount: 2, recipient: self }]
  - &joker
    <<: *trick
    id: joker
    name: Joker
    description: For {duration_ticks} s, each of your blows may borrow any patron's trick.
    icon: card_joker
    pose: rally
    aim: self
    effects: [{ kind: apply_status, status: wild, duration_ticks: 480 }]
  - { <<: *joker, id: joker-plus, name: Joker+, effects: [{ kind: apply_status, status: wild, duration_ticks: 840 }] }

statuses:
  - id: diamond-hard
    name: Diamond hard
    description: Takes {+percent}% less damage, and cannot be moved.
    icon: status_shield
    colour: "#4da6ff"
    duration_ticks: 360
    flags: [unstoppable]
    modifiers: [{ of: damage_taken, percent: 60 }]
  - id: insured
    name: Insured
    description: The next wound is {+percent}% smaller, and draws {amount}.
    icon: status_parry
    colour: "#4da6ff"
    duration_ticks: 600
    modifiers: [{ of: damage_taken, percent: 60 }]
    triggers: [{ when: wounded, effects: [{ kind: draw, amount: 2 }, remove_status] }]
  - id: wild
    name: Wild
    description: Each blow has a {1.chance}% chance of each of Burning, Rooted, Marked, Echo and Soaked.
    icon: status_wager
    colour: "#c58cff"
    duration_ticks: 480
    triggers:
      - { when: hit_landed, chance: 30, effects: [{ kind: apply_status, status: burning }] }
      - { when: hit_landed, chance: 30, effects: [{ kind: apply_status, status: rooted }] }
      - { when: hit_landed, chance: 30, effects: [{ kind: apply_status, status: marked }] }
      - { when: hit_landed, chance: 30, effects: [{ kind: apply_status, status: echo }] }
      - { when: hit_landed, chance: 30, effects: [{ kind: apply_status, status: soaked }] }
