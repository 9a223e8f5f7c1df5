encounters:
  - id: checkpoint
    name: Papers, please
    goal: Fell the samurai and the farmers will go home.
    room: checkpoint
    music: shrine
    party: [{ entity: ronin, at: [3, 7] }]
    enemies:
      - { entity: samurai, at: [13, 6] }
      - { entity: ashigaru, count: 2, at: [15, 7] }
      - { entity: samurai, at: [17, 2], delay_ticks: 720 }
      - { entity: ashigaru, count: 3, at: [17, 2], delay_ticks: 780 }
  - id: duel
    name: The hundredth duel
    goal: No dice. Answer every stance.
    room: moon-bridge
    music: shrine
    rolls: metered
    party: [{ entity: ronin, at: [4, 6] }]
    enemies: [{ entity: champion, at: [14, 6] }]
  - id: night-inn
    name: Room service
    goal: Keep the poet alive.
    room: inn
    music: shrine
    party: [{ entity: ronin, at: [9, 7] }, { entity: pilgrim, at: [11, 6] }]
    enemies:
      - { entity: assassin, at: [2, 9] }
      - { entity: assassin, at: [18, 4] }
      - { entity: assassin, count: 2, at: [17, 2], delay_ticks: 840 }
    objective: { kind: protect, ward: pilgrim }
  - id: daimyo
    name: Lord Fuyu
    kind: boss
    goal: Tell him twice.
    room: audience-hall
    music: shrine
    rolls: metered
    party: [{ entity: ronin, at: [4, 7] }]
    enemies: [{ entity: daimyo, at: [14, 6] }]

campaign:
  chapters:
    - encounter: checkpoint
      before: A year ago Kaede told Lord Fuyu that he was wrong. She has been thinking, and he still is.
    - encounter: duel
      before: There is one bridge to the castle, and one man on it.
    - encounter: night-inn
      before: The inn has one other guest. The roof has four.
    - encounter: daimyo
      before: He has dismissed his guards. He does not want this overheard.
  ending: ["Enku writes it down in seventeen syllables, and has three to spare."]
