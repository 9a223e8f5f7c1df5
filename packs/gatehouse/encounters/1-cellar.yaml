# Encounters are listed in the order of their files. Each asks one question, and its goal says which.
encounters:
  - id: cellar
    name: Three fleas
    kind: drill
    goal: Clear the cellar.
    hint: "{attack} once and you keep swinging. Pick another flea to switch."
    room: cellar
    party: [{ entity: hero, at: [4, 7] }]
    enemies:
      - { entity: flea, at: [12, 6] }
      - { entity: flea, at: [17, 3] }
      - { entity: flea, at: [18, 10] }
