districts: [{ id: perdition, name: Perdition }]

factions:
  - id: gang
    name: The Tully gang
    neighbours: [departed]
    says:
      - This town's big enough. We just don't like you.
      - { reputation_at_most: -30, text: We hear the coast is nice. }
  - id: departed
    name: The Departed
    neighbours: [gang]
    says:
      - No hurry.
      - { alert_at_least: 30, text: We have measured you. }
      - { once_won: true, text: Much obliged. Put the lid back as you go. }

campaign:
  chapters:
    - encounter: main-street
      before:
        - Perdition, population 212. Somebody has added, in chalk, "40 living".
        - { who: undertaker, text: "Five foot eight?" }
        - { who: drifter, text: I'm just passing through. }
        - { who: undertaker, text: That's what I put on most of them. }
    - encounter: boot-hill
      before: The only bed in town is up the hill. It turns out to be taken.
    - encounter: silver-mine
      before: The ballots are kept down the mine, where the voters can reach them.
      after:
        - { who: drifter, text: "Two hundred and twelve ballots, and one handwriting." }
    - encounter: dry-gulch
      before: The dead answer to the Marshal, and the way to his door is through the old cattle drive.
    - encounter: marshal
      before:
        - He is at his usual table. He has not touched his drink in eleven years.
        - { who: marshal, text: The people have spoken. }
        - { who: drifter, text: The people ought to be let lie down. }
        - { who: marshal, text: "And who'd look after them? Nobody else ever came up that hill." }
  talents:
    - { id: return-fire, icon: action_guard, modifiers: [{ of: damage_dealt, add: 3, if: { blow: [riposte] } }] }
    - { id: saddle-legs, icon: maneuver_second_wind, modifiers: [{ of: stamina_return, percent: 125 }] }
    - { id: dead-eye, icon: maneuver_precise_shot, modifiers: [{ of: critical_chance, add: 6 }] }
    - { id: quick-hands, icon: maneuver_quick_draw, modifiers: [{ of: cooldown, percent: 80 }] }
  ending:
    - The dust settles, for the first time in eleven years.
    - { who: drifter, text: Forty living. That'll do for a town. }
    - Calla wipes the chalk off the sign and keeps riding.
