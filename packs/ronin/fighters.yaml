entities:
  - id: ronin
    name: Kaede
    proper_name: true
    description: Dismissed for being right.
    figure: ronin
    hp: 60
    stats: { discipline: 5, perception: 7, composure: 5 }
    weapon: katana
    armor: travelling-coat
    maneuvers: [draw-cut, focused-breath, reed-in-wind]
    resources: [ki]
  - id: pilgrim
    name: Brother Enku
    proper_name: true
    description: Saw something he should not have, and wrote a poem about it.
    role: healer
    figure: monk
    tags: [unseen, sworn]
    hp: 84
    weapon: staff
    armor: travelling-coat
  - id: ashigaru
    name: Ashigaru
    description: A farmer with a long stick and a short contract.
    role: minion
    figure: ashigaru
    hp: 32
    weapon: yari
    windup_ticks: 40
  - id: samurai
    name: Samurai
    description: Guards, braces, and waits for your mistake.
    figure: samurai
    tags: [samurai, sworn]
    hp: 80
    stats: { discipline: 5, perception: 5, composure: 6 }
    weapon: naginata
    armor: lacquer
    windup_ticks: 38
    maneuvers: [kiai]
    resources: [poise]
  - id: champion
    name: Sir Jubei
    proper_name: true
    description: Ninety-nine duels on this bridge. He would like a round number.
    figure: samurai
    tint: "#b0c4ff"
    scale: 1.08
    tags: [samurai, sworn]
    hp: 250
    stats: { discipline: 6, perception: 5, composure: 6 }
    weapon: naginata
    armor: lacquer
    windup_ticks: 38
    maneuvers: [take-the-blade]
    resources: [poise]
  - id: assassin
    name: Assassin
    description: Circles the healthy and finishes the hurt.
    role: skirmisher
    figure: assassin
    tags: [assassin, sworn]
    hp: 52
    stats: { discipline: 4, perception: 7, composure: 3 }
    weapon: kama
    windup_ticks: 33
    maneuvers: [last-word, smoke]
  - id: daimyo
    name: Lord Fuyu
    proper_name: true
    description: Has never been told that he is wrong. Not twice.
    role: boss
    figure: daimyo
    tags: [samurai]
    hp: 560
    radius: 0.55
    stats: { discipline: 7, perception: 6, composure: 7 }
    weapon: odachi
    armor: lacquer
    windup_ticks: 45
    maneuvers: [falling-snow]
    resources: [poise]
    experience: 150
    phases:
      - { name: He has seen your style, below_percent: 75, bend: reads, amount: 30 }
      - { name: He does not tire, below_percent: 50, bend: tireless, maneuvers: [falling-snow, take-the-blade] }
      - { name: Deep winter, below_percent: 25, bend: haste, amount: 25, intents: { attack: 20 } }
