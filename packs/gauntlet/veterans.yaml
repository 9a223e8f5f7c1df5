# Tougher kinds of foe for the later acts. Each fights with its world's moves, and some with its boss's.
entities:
  - id: kings-favourite
    name: King's favourite
    description: Has copied the king's every move, and his haircut.
    pronoun: he
    voice: man
    role: skirmisher
    figure: fencer
    tint: "#e8b0d0"
    scale: 1.1
    faction: gatehouse/court
    tags: [gatehouse/oathbound]
    hp: 110
    stats: { vigor: 5, instinct: 8, will: 6 }
    weapon: gatehouse/rapier
    windup_ticks: 29
    maneuvers: [gatehouse/royal-progress, gatehouse/gore, gatehouse/false-thrust]
    statuses: [gatehouse/light-footed]

  - id: hobgoblin
    name: Hobgoblin
    description: A goblin who has been on a course.
    pronoun: he
    voice: goblin
    role: brute
    figure: fantasy/goblin
    tint: "#f0b890"
    scale: 1.3
    tags: [fantasy/stubborn]
    hp: 110
    stats: { will: 5 }
    weapon: fantasy/cleaver
    armor: fantasy/jerkin
    windup_ticks: 31
    maneuvers: [fantasy/dirty-trick, fantasy/old-drill, fantasy/take-root]
    statuses: [fantasy/growing]
  - id: dire-wolf
    name: Dire wolf
    description: The one that the others were saving you for.
    pronoun: it
    voice: wolf
    role: skirmisher
    figure: fantasy/wolf
    tint: "#a8b0d0"
    scale: 1.25
    tags: [fantasy/stubborn]
    hp: 90
    radius: 0.5
    stats: { instinct: 7, will: 6 }
    weapon: fantasy/fangs
    windup_ticks: 30
    walk_speed_percent: 135
    maneuvers: [fantasy/harry, fantasy/pounce, fantasy/knock-twice]
    statuses: [fantasy/wary]
  - id: barrow-lord
    name: Barrow lord
    description: Was buried with everything that he would need.
    pronoun: he
    voice: rattle
    body: bone
    role: sentinel
    figure: fantasy/skeleton
    tint: "#f0d890"
    scale: 1.2
    tags: [undead]
    hp: 160
    stats: { will: 7 }
    weapon: fantasy/barrow-blade
    armor: fantasy/bare-bones
    windup_ticks: 30
    maneuvers: [fantasy/old-drill, fantasy/knock-twice, fantasy/timber]
    statuses: [fantasy/shield-up]

  - id: drillmaster
    name: Drillmaster
    description: Wrote the drill book, and has read nothing since.
    pronoun: he
    voice: gruff
    role: sentinel
    figure: ronin/ashigaru
    tint: "#f0a898"
    scale: 1.15
    tags: [ronin/sworn]
    hp: 110
    stats: { instinct: 6, will: 5 }
    weapon: ronin/yari
    armor: ronin/lacquer
    windup_ticks: 31
    maneuvers: [ronin/drill-book, ronin/kiai, ronin/first-frost]
    statuses: [ronin/spear-hedge]
  - id: hatamoto
    name: Hatamoto
    description: Has agreed with Lord Fuyu for thirty years, and picked things up.
    pronoun: he
    voice: gruff
    body: metal
    role: sentinel
    figure: samurai
    tint: "#b8c8f0"
    scale: 1.12
    tags: [ronin/sworn]
    hp: 170
    stats: { instinct: 7, will: 7 }
    weapon: ronin/naginata
    armor: ronin/lacquer
    windup_ticks: 30
    maneuvers: [ronin/hundred-cuts, ronin/moon-in-water, ronin/quick-draw]
    statuses: [ronin/sheathed]
  - id: night-master
    name: Night master
    description: Teaches the assassins. Nobody has seen him do it.
    pronoun: he
    voice: man
    role: skirmisher
    figure: assassin
    tint: "#d0a8e8"
    scale: 1.1
    tags: [ronin/sworn]
    hp: 85
    stats: { instinct: 8, will: 5 }
    weapon: ronin/kama
    windup_ticks: 30
    maneuvers: [ronin/smoke, ronin/avalanche, ronin/last-word]
    statuses: [ronin/half-there]

  - id: first-mate
    name: First mate
    description: Is next in line for the hat.
    pronoun: he
    voice: gruff
    role: brute
    figure: pirate/mutineer
    tint: "#a8c8f0"
    scale: 1.15
    tags: [pirate/mindless]
    hp: 120
    stats: { instinct: 6, will: 6 }
    weapon: pirate/hatchet
    armor: pirate/greatcoat
    windup_ticks: 30
    maneuvers: [pirate/borrowed-moves, pirate/swig, pirate/look-behind-you]
    statuses: [pirate/hip-flask]
  - id: master-gunner
    name: Master gunner
    description: Cannot hear you surrender.
    pronoun: he
    voice: man
    role: artillery
    figure: deckhand
    tint: "#f0b088"
    scale: 1.15
    tags: [pirate/mindless]
    hp: 80
    stats: { will: 5 }
    weapon: pirate/blunderbuss
    windup_ticks: 36
    walk_speed_percent: 80
    preferred_range_band: near
    maneuvers: [pirate/broadside, pirate/cutlery]
  - id: king-crab
    name: King crab
    description: Rules sideways.
    pronoun: it
    voice: crab
    body: shell
    role: brute
    figure: reef_crab
    tint: "#c0a8f0"
    scale: 1.2
    tags: [pirate/mindless]
    hp: 160
    radius: 0.8
    stats: { vigor: 7, instinct: 6, will: 7 }
    weapon: pirate/claw
    armor: pirate/shell
    windup_ticks: 31
    walk_speed_percent: 85
    maneuvers: [pirate/snip-snap, pirate/heave-ho, pirate/pinch]
    statuses: [pirate/claw-up]

  - id: bounty-hunter
    name: Bounty hunter
    description: Dead or alive, and he has seen that it makes no difference here.
    pronoun: he
    voice: gruff
    role: skirmisher
    figure: weird-west/outlaw
    tint: "#e8b088"
    scale: 1.12
    faction: weird-west/gang
    tags: [weird-west/dug-in]
    hp: 120
    stats: { instinct: 6, will: 5 }
    weapon: weird-west/peacemaker
    armor: weird-west/poncho
    windup_ticks: 34
    maneuvers: [weird-west/warrant, weird-west/draw]
    statuses: [weird-west/six-feet]
  - id: hangman
    name: Hangman
    description: Tests all his own equipment.
    pronoun: he
    voice: man
    role: brute
    figure: weird-west/undertaker
    tint: "#b0d8b0"
    scale: 1.2
    faction: weird-west/departed
    tags: [undead]
    hp: 160
    stats: { will: 7 }
    weapon: weird-west/mallet
    armor: weird-west/past-caring
    windup_ticks: 33
    maneuvers: [weird-west/dig-in, weird-west/other-hand, weird-west/three-nails]
    statuses: [weird-west/coffin-lid]
