entities:
  - id: ronin
    name: Kaede
    proper_name: true
    description: Dismissed for being right.
    pronoun: she
    voice: woman
    figure: ronin
    hp: 60
    stats: { discipline: 5, perception: 7, composure: 5 }
    weapon: katana
    armor: travelling-coat
    maneuvers: [draw-cut, focused-breath, reed-in-wind, swallow-turn]
    resources: [ki]
    statuses: [no-dice]
  - id: pilgrim
    name: Brother Enku
    proper_name: true
    description: Saw something he should not have, and wrote a poem about it.
    pronoun: he
    voice: man
    role: healer
    figure: monk
    tags: [unseen, sworn]
    hp: 230
    weapon: staff
    armor: travelling-coat
  - id: ashigaru
    name: Ashigaru
    description: A farmer with a long stick and a short contract. Strike him while he sets it.
    pronoun: he
    voice: man
    role: minion
    figure: ashigaru
    hp: 38
    morale: 90
    weapon: yari
    windup_ticks: 33
    maneuvers: [drill-book]
    statuses: [spear-hedge]
  - id: samurai
    name: Samurai
    description: Guards, and waits for your mistake. Go round.
    pronoun: he
    voice: gruff
    body: metal
    figure: samurai
    tags: [samurai, sworn]
    hp: 100
    stats: { discipline: 5, perception: 7, composure: 6 }
    weapon: naginata
    armor: lacquer
    windup_ticks: 32
    maneuvers: [three-forms, kiai]
    resources: [poise]
    statuses: [middle-stance]
    experience: 25
  - id: assassin
    name: Assassin
    description: Circles the healthy and finishes the hurt. Brace as they go round.
    pronoun: they
    voice: man
    role: skirmisher
    figure: assassin
    tags: [assassin, sworn]
    hp: 44
    stats: { discipline: 5, perception: 7, composure: 3 }
    weapon: kama
    windup_ticks: 31
    maneuvers: [last-word, smoke]
    statuses: [half-there]
    experience: 20
  - id: bowman
    name: Bowman
    description: Aims at you, and is not particular. Send an arrow back, or stand among his friends.
    pronoun: he
    voice: man
    role: artillery
    figure: bowman
    tags: [unseen, sworn]
    hp: 30
    weapon: yumi
    windup_ticks: 36
    walk_speed_percent: 75
    maneuvers: [arrow-rain]
  - id: wrestler
    name: Wrestler
    description: Has never been moved, by force or by poetry. Brace with a drop behind him.
    pronoun: he
    voice: brute
    role: brute
    figure: wrestler
    tags: [sworn]
    hp: 90
    radius: 0.65
    stats: { discipline: 7, perception: 5, composure: 5 }
    weapon: open-hand
    windup_ticks: 34
    walk_speed_percent: 85
    maneuvers: [thrusting-hands, opening-charge]
    statuses: [the-mountain]
    experience: 30
  - id: komuso
    name: Basket monk
    description: His one note mends them all. Strike him while he draws breath.
    pronoun: he
    voice: man
    role: healer
    preferred_range_band: engaged
    figure: komuso
    tags: [sworn]
    hp: 60
    weapon: flute
    windup_ticks: 33
    maneuvers: [play-the-flute]
    statuses: [one-long-note]
    experience: 20
  - id: champion
    name: Sir Jubei
    proper_name: true
    description: Ninety-nine duels on this bridge. He would like a round number.
    title: Victor of ninety-nine duels
    music: theme_champion
    pronoun: he
    voice: gruff
    body: metal
    figure: champion
    tags: [sworn]
    hp: 600
    stats: { discipline: 6, perception: 7, composure: 6 }
    weapon: heirloom
    armor: lacquer
    windup_ticks: 31
    maneuvers: [hundred-cuts, quick-draw, moon-in-water, take-the-blade]
    resources: [poise]
    statuses: [sheathed, sure-footed]
    experience: 80
    phases:
      - { name: He takes you seriously, below_percent: 40, statuses: [middle-stance], maneuvers: [hundred-cuts, moon-in-water, take-the-blade] }
    talk:
      - { when: entrance, lines: [{ who: champion, text: Please take your time. I have had the plaque made. }] }
      - { when: phase, phase: 1, lines: [{ who: champion, text: Forgive me. I had you down as a formality. }] }
      - { when: broken, lines: [{ who: champion, text: "Oh, well struck!" }] }
      - { when: death, lines: [{ who: champion, text: Ninety-nine is... a very fine number. }] }
      - { when: triumph, lines: [{ who: champion, text: One hundred. How flat it feels. }] }
  - id: daimyo
    name: Lord Fuyu
    proper_name: true
    description: Has never been told that he is wrong. Not twice.
    title: Who has never been wrong
    pronoun: he
    voice: king
    body: metal
    music: theme_daimyo
    role: boss
    figure: daimyo
    hp: 640
    radius: 0.55
    stats: { discipline: 7, perception: 7, composure: 7 }
    weapon: odachi
    armor: lacquer
    windup_ticks: 30
    maneuvers: [first-frost, quick-draw, falling-snow]
    resources: [poise]
    statuses: [sheathed]
    experience: 150
    phases:
      - name: He has seen your style
        below_percent: 75
        statuses: [middle-stance]
        maneuvers: [first-frost, moon-in-water, falling-snow]
      - name: He opens the shutters
        below_percent: 50
        maneuvers: [quick-draw, take-the-blade, moon-in-water, first-frost]
        effects:
          - { kind: say, text: I was not wrong. I was early. }
          - { kind: tag_zone, hazard: blizzard, ring: true, at: [10, 6], radius: 10, grows_to: 4.5, duration_ticks: 3600 }
      - name: Deep winter
        below_percent: 25
        maneuvers: [avalanche, quick-draw, moon-in-water, falling-snow]
    talk:
      - { when: entrance, lines: [{ who: daimyo, text: You have come to apologise. Put down the sword first. }] }
      - { when: phase, phase: 1, lines: [{ who: daimyo, text: I knew you would do that. I allowed it. }] }
      - { when: phase, phase: 2, lines: [{ who: daimyo, text: It is not cold. You are shivering incorrectly. }] }
      - { when: phase, phase: 3, lines: [{ who: daimyo, text: Let it snow until everyone agrees with me. }] }
      - { when: broken, lines: [{ who: daimyo, text: The floor is at fault. }] }
      - { when: death, lines: [{ who: daimyo, text: Ah. I see what you meant. }] }
      - { when: triumph, lines: [{ who: daimyo, text: Let the record show that nobody objected. }] }
