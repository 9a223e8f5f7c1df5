# Encounters are listed in the order of their files. Each asks one question, and its goal says which.
encounters:
  - id: cellar
    name: Three fleas
    goal: Clear the cellar.
    hint: "{attack} once and you keep swinging. {guard} just as a bite lands."
    room: cellar
    party: [{ entity: hero, at: [4, 7] }]
    enemies:
      - { entity: flea, at: [12, 6] }
      - { entity: flea, at: [17, 3] }
      - { entity: flea, at: [18, 10] }
