# Only `id` is required. A role sets how it fights, and a tag such as undead or feral tilts that.
entities:
  - id: ranger
    name: Rowan
    proper_name: true
    description: Walks the road so that others can.
    pronoun: they
    voice: man
    figure: ranger # figures/ranger.svg and .yaml, in this folder
    hp: 60
    stats: { vigor: 5, instinct: 8, will: 4 }
    weapon: longbow
    armor: jerkin
    maneuvers: [power-attack, second-wind, snare, vault]
  - id: goblin
    name: Goblin
    description: Never alone, and never for long. Brace as he goes round, and guard the chop.
    pronoun: he
    voice: goblin
    role: minion
    figure: goblin
    hp: 36
    morale: 100
    weapon: cleaver
    windup_ticks: 31
    walk_speed_percent: 115
    maneuvers: [dirty-trick]
  - id: poacher
    name: Goblin poacher
    description: The bow is taller than he is. Send an arrow back.
    pronoun: he
    voice: goblin
    role: artillery
    figure: poacher
    hp: 30
    morale: 90
    weapon: short-bow
    windup_ticks: 34
    maneuvers: [two-arrows]
  - id: shaman
    name: Goblin shaman
    description: Keeps the others on their feet. Strike him while he sings.
    pronoun: he
    voice: goblin
    role: healer
    figure: shaman
    hp: 60
    morale: 100
    weapon: stick
    walk_speed_percent: 70
    preferred_range_band: near
    maneuvers: [chant, poultice]
    statuses: [war-song]
  - id: skeleton
    name: Skeleton
    description: Has no nerve to lose, and was buried with his shield. Go round it.
    pronoun: he
    voice: rattle
    body: bone
    figure: skeleton
    tags: [undead]
    hp: 90
    stats: { will: 6 }
    weapon: barrow-blade
    armor: bare-bones
    windup_ticks: 31
    maneuvers: [old-drill]
    statuses: [shield-up]
  - id: wolf
    name: Wolf
    description: Prefers the back of you. Brace as it circles.
    pronoun: it
    voice: wolf
    role: skirmisher
    figure: wolf
    tags: [stubborn]
    hp: 50
    weapon: fangs
    windup_ticks: 30
    walk_speed_percent: 130
    maneuvers: [harry, pounce]
    statuses: [wary]
  - id: toadstool
    name: Toadstool
    description: Came up overnight, and is not done. Strike it while it swells.
    pronoun: it
    body: wood
    role: brute
    figure: toadstool
    tags: [stubborn]
    hp: 80
    weapon: cap
    windup_ticks: 31
    maneuvers: [swell]
    statuses: [growing, ripe]
  - id: troll
    name: Troll
    description: The ford is his. He has a stone that says so. Brace as he shoves.
    pronoun: he
    voice: brute
    role: brute
    figure: troll
    tags: [feral, stubborn]
    hp: 130
    radius: 0.7
    stats: { vigor: 7, instinct: 5, will: 8 }
    weapon: milestone
    windup_ticks: 31
    maneuvers: [move-along, stomp]
    statuses: [thick-hide]
  - id: landlord
    name: The Landlord
    proper_name: true
    description: Everyone in the forest is his tenant, and you are behind.
    title: Freeholder of the Greenwood
    pronoun: he
    voice: brute
    body: wood
    music: theme_landlord
    role: boss
    figure: landlord
    hp: 1040
    radius: 0.7
    stats: { vigor: 7, instinct: 7, will: 7 }
    weapon: bough
    windup_ticks: 30
    maneuvers: [knock-twice, take-root, long-roots]
    statuses: [growing]
    experience: 150
    phases: # each begins as his health falls under a share
      - name: The office is closed
        below_percent: 70
        statuses: [shield-up]
        maneuvers: [knock-twice, long-roots, timber]
      - name: Eviction
        below_percent: 40
        maneuvers: [knock-twice, take-root, long-roots, timber]
        effects:
          - { kind: say, text: "I was here first. By nine hundred years." }
          - { kind: summon, entity: wolf, amount: 1 }
          - { kind: tag_zone, hazard: brambles, ring: true, at: [10, 6], radius: 10, grows_to: 5, duration_ticks: 3600 }
    talk:
      - { when: entrance, lines: [{ who: landlord, text: You are standing on my property. Some of it is my foot. }] }
      - { when: phase, phase: 1, lines: [{ who: landlord, text: Put your complaint in writing. Not on bark. }] }
      - { when: phase, phase: 2, lines: [{ who: landlord, text: Out! And take your footprints with you. }] }
      - { when: broken, lines: [{ who: landlord, text: That limb was load-bearing. }] }
      - { when: death, lines: [{ who: landlord, text: You will never see... your deposit. }] }
      - { when: triumph, lines: [{ who: landlord, text: Six feet by two. First month free. }] }

biases:
  - { id: stubborn, never_flees: true }
