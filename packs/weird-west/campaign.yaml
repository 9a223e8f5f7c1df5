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

campaign:
  chapters:
    - encounter: main-street
      before: Perdition, population 212. Somebody has added, in chalk, "40 living".
    - encounter: boot-hill
      before: The only bed in town is up the hill. It turns out to be taken.
    - encounter: silver-mine
      before: The ballots are kept down the mine, where the voters can reach them.
    - encounter: dry-gulch
      before: The dead answer to the Marshal, and the way to his door is through the old cattle drive.
    - encounter: marshal
      before: He is at his usual table. He has not touched his drink in eleven years.
  ending: [Calla wipes the chalk off the sign and keeps riding.]
