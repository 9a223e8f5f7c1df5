# Only `id` is required. A role sets how it fights, and a tag such as undead or feral tilts that.
entities:
  - id: ranger
    name: Rowan
    proper_name: true
    description: Walks the road so that others can.
    figure: ranger # figures/ranger.svg and .yaml, in this folder
    hp: 60
    stats: { vigor: 5, instinct: 7, will: 4 }
    weapon: longsword
    armor: jerkin
    maneuvers: [power-attack, second-wind]
  - id: goblin
    name: Goblin
    description: Never alone, and never for long.
    role: minion
    figure: goblin
    hp: 34
    weapon: cleaver
    windup_ticks: 40
  - id: shaman
    name: Goblin shaman
    description: Keeps the others on their feet.
    role: healer
    figure: shaman
    hp: 32
    weapon: stick
    walk_speed_percent: 70
    maneuvers: [poultice]
  - id: skeleton
    name: Skeleton
    description: Has no nerve to lose.
    figure: skeleton
    tags: [undead]
    hp: 48
    weapon: barrow-blade
    armor: bare-bones
    windup_ticks: 42
    walk_speed_percent: 75
  - id: troll
    name: Troll
    description: The ford is his. He has a stone that says so.
    role: brute
    figure: troll
    tags: [feral]
    hp: 200
    radius: 0.7
    stats: { vigor: 8, instinct: 3, will: 8 }
    weapon: milestone
    windup_ticks: 54
    walk_speed_percent: 80
    maneuvers: [stomp]
