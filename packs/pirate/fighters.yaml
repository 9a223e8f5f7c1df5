entities:
  - id: captain
    name: Captain Marrow
    proper_name: true
    description: Marooned with one cutlass and a spare hat.
    pronoun: he
    voice: gruff
    figure: captain
    hp: 60
    stats: { brawn: 5, cunning: 7, sea-legs: 5 }
    weapon: cutlass
    armor: greatcoat
    maneuvers: [boot, dirty-trick, grog, clear-the-deck]
    resources: [swagger]
  - id: sand-flea
    name: Sand flea
    description: The beach is moving. Brace as it hops.
    pronoun: it
    voice: insect
    body: shell
    role: minion
    figure: sand_flea
    tags: [beast, mindless]
    hp: 22
    radius: 0.3
    weapon: nibble
    windup_ticks: 33
    maneuvers: [up-the-leg]
    experience: 5
  - id: reef-crab
    name: Reef crab
    description: All claw from the front. Go round.
    pronoun: it
    voice: crab
    body: shell
    role: brute
    figure: reef_crab
    tags: [beast, mindless]
    hp: 70
    radius: 0.7
    stats: { brawn: 7, cunning: 5, sea-legs: 6 }
    weapon: claw
    armor: shell
    windup_ticks: 33
    walk_speed_percent: 75
    maneuvers: [snip-snap, pinch]
    statuses: [claw-up]
    experience: 25
  - id: mutineer
    name: Mutineer
    description: Owes you a month's work and an apology. Strike him while he drinks.
    pronoun: he
    voice: gruff
    figure: mutineer
    tags: [pirate]
    hp: 32
    morale: 90
    weapon: hatchet
    windup_ticks: 30
    pursuit: long
    maneuvers: [swig, dirty-fighting]
    statuses: [hip-flask]
  - id: bosun
    name: Bosun
    description: Will follow you to the end of the ship. Brace, and let him go over it.
    pronoun: he
    voice: brute
    role: brute
    figure: bosun
    tags: [pirate, mindless]
    hp: 80
    radius: 0.55
    stats: { brawn: 6, cunning: 6, sea-legs: 6 }
    weapon: boat-hook
    windup_ticks: 34
    pursuit: long
    maneuvers: [heave-ho, grapnel]
    statuses: [sea-legs]
    experience: 30
  - id: deckhand
    name: Deckhand
    description: Loads it with whatever is lying about. Send it back.
    pronoun: he
    voice: man
    role: artillery
    figure: deckhand
    tags: [pirate, gunner]
    hp: 28
    weapon: blunderbuss
    windup_ticks: 38
    walk_speed_percent: 80
    preferred_range_band: near
    maneuvers: [cutlery]
  - id: harpooner
    name: Harpooner
    description: Has run out of whales. Brace against the line, however far off he stands.
    pronoun: he
    voice: gruff
    role: artillery
    figure: harpooner
    tags: [pirate, gunner]
    hp: 34
    weapon: harpoon
    windup_ticks: 36
    walk_speed_percent: 80
    preferred_range_band: near
    maneuvers: [reel-in]
    experience: 15
  - id: powder-monkey
    name: Powder monkey
    description: Nobody has told him what is in the keg. Fell him among his friends, and leave.
    pronoun: he
    voice: goblin
    role: minion
    figure: powder_monkey
    tags: [pirate, mindless]
    hp: 24
    radius: 0.35
    weapon: linstock
    windup_ticks: 34
    preferred_range_band: near
    pursuit: long
    maneuvers: [lob]
    statuses: [lit-keg]
  - id: cook
    name: Ship's cook
    description: His stew closes wounds, and most other things. Strike him while he stirs.
    pronoun: he
    voice: gruff
    role: healer
    preferred_range_band: engaged
    figure: cook
    tags: [pirate, mindless]
    hp: 66
    radius: 0.5
    weapon: ladle
    windup_ticks: 33
    maneuvers: [stir-the-pot]
    statuses: [stew]
    experience: 20
  - id: dread-captain
    name: Dread Captain Sprat
    proper_name: true
    description: Your former cabin boy. That is your hat.
    title: Lately of the pot wash
    pronoun: he
    voice: man
    music: theme_dread_captain
    role: boss
    figure: dread_captain
    tags: [pirate]
    hp: 780
    radius: 0.55
    stats: { brawn: 7, cunning: 7, sea-legs: 7 }
    weapon: best-cutlass
    windup_ticks: 30
    maneuvers: [borrowed-moves, swig, grapnel]
    statuses: [captains-share]
    experience: 150
    phases:
      - name: All hands
        below_percent: 75
        maneuvers: [borrowed-moves, swig, look-behind-you, grapnel]
        effects: [{ kind: summon, entity: mutineer, amount: 3 }]
      - name: Run out the guns
        below_percent: 50
        maneuvers: [swig, broadside, look-behind-you, borrowed-moves]
        effects: [{ kind: summon, entity: deckhand, amount: 1 }]
      - name: No quarter
        below_percent: 30
        statuses: [your-own-guard]
        maneuvers: [tantrum, borrowed-moves, look-behind-you]
        effects:
          - { kind: say, text: "It looks better on me!" }
          - { kind: tag_zone, tags: [slick], at: [10, 6], radius: 6, duration_ticks: 3600 }
    talk:
      - { when: entrance, lines: [{ who: dread-captain, text: That's DREAD Captain. It's on the door. }] }
      - { when: phase, phase: 1, lines: [{ who: dread-captain, text: All hands! Please! That's an order! }] }
      - { when: phase, phase: 2, lines: [{ who: dread-captain, text: Fire the big ones! The... side ones! }] }
      - { when: phase, phase: 3, lines: [{ who: dread-captain, text: No quarter! Whatever that is! }] }
      - { when: broken, lines: [{ who: dread-captain, text: I can't see! It's gone over my eyes! }] }
      - { when: death, lines: [{ who: dread-captain, text: "Does this mean... I'm back on pots?" }] }
      - { when: triumph, lines: [{ who: dread-captain, text: "I won? I mean: I won!" }] }
