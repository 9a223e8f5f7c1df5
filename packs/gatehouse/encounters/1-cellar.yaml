# Encounters are listed in the order of their files. Each asks one question, and its goal says which.
encounters:
  - id: cellar
    music: undercroft
    name: Three fleas
    kind: drill
    goal: Clear the cellar.
    hint: "Press {attack} once and you keep swinging. {target} picks the next flea."
    room: cellar
    party: [{ entity: hero, at: [4, 7] }]
    enemies:
      - { entity: young-flea, at: [12, 6] }
      - { entity: young-flea, at: [17, 3] }
      - { entity: young-flea, at: [18, 10] }
    talk:
      - { when: entrance, lines: [{ who: hero, text: Nine days. I left a note about the cheese. }] }
      - { when: triumph, lines: [{ who: hero, text: One room. Forty to go. }] }
