encounters:
  - id: checkpoint
    name: Papers, please
    goal: Strike the farmers as they brace, and go round the samurai.
    room: checkpoint
    music: shrine
    party: [{ entity: ronin, at: [3, 7] }]
    enemies:
      - { entity: samurai, at: [13, 6] }
      - { entity: ashigaru, at: [15, 7] }
      - { entity: samurai, at: [17, 2], delay_ticks: 1500 }
      - { entity: ashigaru, count: 2, at: [17, 2], delay_ticks: 900 }
      - { entity: assassin, at: [17, 2], delay_ticks: 1500 }
      - { entity: bowman, at: [17, 2], delay_ticks: 1560 }
      - { entity: ashigaru, count: 2, at: [3, 6], delay_ticks: 1680 }
      - { entity: samurai, at: [17, 2], delay_ticks: 1920 }
  - id: bath-house
    name: No swords in the bath
    goal: Stand firm with the water behind them.
    room: hot-spring
    music: shrine
    party: [{ entity: ronin, at: [8, 6.5] }]
    enemies:
      - { entity: wrestler, at: [12, 6.5] }
      - { entity: komuso, at: [12, 10] }
      - { entity: wrestler, at: [17, 2], delay_ticks: 720 }
      - { entity: samurai, at: [17, 2], delay_ticks: 600 }
      - { entity: komuso, at: [17, 2], delay_ticks: 1380 }
      - { entity: samurai, at: [17, 2], delay_ticks: 1560 }
      - { entity: bowman, at: [17, 2], delay_ticks: 1620 }
      - { entity: wrestler, at: [3, 10.6], delay_ticks: 1440 }
  - id: high-pass
    name: The short way down
    goal: The bowmen do not mind whom they hit.
    room: mountain-pass
    music: shrine
    party: [{ entity: ronin, at: [6, 5] }]
    enemies:
      - { entity: ashigaru, count: 2, at: [12, 6] }
      - { entity: bowman, at: [18, 5] }
      - { entity: samurai, at: [17, 2], delay_ticks: 600 }
      - { entity: bowman, at: [18, 8], delay_ticks: 540 }
      - { entity: assassin, at: [2, 4], delay_ticks: 900 }
      - { entity: bowman, at: [2, 3], delay_ticks: 960 }
      - { entity: samurai, at: [17, 2], delay_ticks: 1440 }
      - { entity: komuso, at: [17, 2], delay_ticks: 1440 }
      - { entity: bowman, at: [18, 8], delay_ticks: 1500 }
  - id: duel
    name: The hundredth duel
    goal: No dice. Answer every stance.
    room: moon-bridge
    music: shrine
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
      - { entity: komuso, at: [3, 2], delay_ticks: 720 }
      - { entity: assassin, at: [17, 2], delay_ticks: 1020 }
      - { entity: samurai, at: [3, 2], delay_ticks: 1080 }
      - { entity: assassin, at: [17, 2], delay_ticks: 1800 }
      - { entity: ashigaru, count: 2, at: [3, 2], delay_ticks: 1860 }
    objective: { kind: protect, ward: pilgrim }
    talk:
      - { when: wounded, about: pilgrim, lines: [{ who: pilgrim, text: Autumn wind... no. Autumn KNIFE. }] }
  - id: daimyo
    name: Lord Fuyu
    kind: boss
    goal: Tell him twice.
    room: audience-hall
    music: shrine
    party: [{ entity: ronin, at: [4, 7] }]
    enemies: [{ entity: daimyo, at: [14, 6] }]
    talk:
      - { when: phase, phase: 1, about: daimyo, lines: [{ who: ronin, text: "No, you did not." }] }

campaign:
  chapters:
    - encounter: checkpoint
      before: A year ago Kaede told Lord Fuyu that he was wrong. She has been thinking, and he still is.
    - encounter: bath-house
      before: She stops to wash off the road. The lord's wrestlers have booked the whole spring.
    - encounter: high-pass
      before: The pass has a view that poets climb for days to see. It is mostly straight down.
    - encounter: duel
      before:
        - There is one bridge to the castle, and one man on it.
        - { who: champion, text: I have no quarrel with you. I have had no quarrel with any of them. }
        - { who: ronin, text: You could stand aside. }
        - { who: champion, text: "At ninety-nine?" }
    - encounter: night-inn
      before:
        - The inn has one other guest. The roof has four, and there is a queue at the door.
        - { who: pilgrim, text: "They are here for me, I am afraid. I wrote that the lord's rice was counted twice." }
        - { who: ronin, text: It was. I counted it once. }
        - { who: pilgrim, text: You! I could not make your name scan. }
    - encounter: daimyo
      before:
        - He has dismissed his guards. He does not want this overheard.
        - { who: daimyo, text: I said that the winter would be mild. }
        - { who: ronin, text: "And sold the rice. Three villages ate bark, my lord." }
        - { who: daimyo, text: "Say it, then. You have walked a long way." }
        - { who: ronin, text: You were wrong. }
  talents:
    - { id: last-word, icon: action_guard, modifiers: [{ of: damage_dealt, add: 3, if: { blow: [riposte] } }] }
    - { id: long-breath, icon: maneuver_focused_breath, modifiers: [{ of: stamina_return, percent: 125 }] }
    - { id: still-eye, icon: maneuver_calculated_action, modifiers: [{ of: read_window, add: 2 }] }
    - { id: falling-leaf, icon: action_reposition, modifiers: [{ of: damage_dealt, add: 3, if: { blow: [outflank, outflank_guard] } }] }
  ending:
    - The granaries are opened before the first snow.
    - { who: pilgrim, text: "Was it worth a year, to say three words?" }
    - { who: ronin, text: He said six back. }
    - Enku writes it down in seventeen syllables, and has three to spare.
