entities:
  - id: hero
    name: Ysolde
    proper_name: true
    description: Warden of the gate, back from leave.
    pronoun: she
    voice: woman
    figure: hero
    hp: 60
    stats: { vigor: 5, instinct: 7, will: 4 }
    weapon: longsword
    armor: gambeson
    maneuvers: [bash, feint, rally]
    resources: [torchlight]
  - id: bram
    name: Bram
    proper_name: true
    description: The gate's cooper. Stands in front of things.
    pronoun: he
    voice: gruff
    role: bodyguard
    figure: bodyguard
    tags: [shield, oathbound]
    hp: 110
    stats: { vigor: 4, instinct: 4, will: 6 }
    weapon: mallet
    armor: mail
    maneuvers: [bellow]
  - id: wren
    name: Wren
    proper_name: true
    description: Keeps the lamps, and the living.
    pronoun: she
    voice: woman
    role: healer
    figure: healer
    tags: [backline, oathbound]
    hp: 90
    stats: { vigor: 3, instinct: 5, will: 6 }
    weapon: crook
    armor: gambeson
    maneuvers: [lamplight]
