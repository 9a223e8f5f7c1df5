encounters:
  - id: stables
    name: Mucking out
    goal: Guard the bites, brace when they hop, and strike any that swells.
    hint: "Guard an amber wedge with {guard} and brace against a teal arrow with {brace}, {just as it fills|when the list says “read it now”}."
    room: stables
    party: [{ entity: hero, at: [4, 7] }]
    enemies:
      - { entity: flea, count: 3, at: [14, 6] }
      - { entity: brood-flea, at: [18, 9], delay_ticks: 420 }
      - { entity: flea, count: 2, at: [2, 3], delay_ticks: 720 }
      - { entity: brood-flea, count: 2, at: [10, 2], delay_ticks: 1080 }
      - { entity: flea, at: [18, 9], delay_ticks: 1140 }

  - id: doorman
    name: The doorman
    goal: Guard the club, brace against the boot, and leave the slam.
    hint: "Guard amber with {guard} and brace against teal with {brace}. Nothing stops crimson, so dash clear with {reposition}."
    room: lodge
    district: lower-ward
    party: [{ entity: hero, at: [5, 7] }]
    enemies: [{ entity: ogre, at: [14, 6], statuses: [on-the-door] }]
    talk:
      - { when: wounded, about: ogre, lines: [{ who: ogre, text: Still not on the list! }] }

  - id: chapel
    name: Vespers
    goal: Get round the shield, and stop the prayer.
    hint: "Dash straight at blue plates with {reposition}, and attack a spiked ring with {attack}."
    room: chapel
    district: lower-ward
    party: [{ entity: hero, at: [3, 6.5] }]
    enemies:
      - { entity: sentinel, at: [8, 3.5] }
      - { entity: chaplain, at: [13, 6.5] }
      - { entity: sentinel, at: [2, 2], delay_ticks: 720 }
      - { entity: pikeman, at: [2, 2], delay_ticks: 1260 }
    talk:
      - { when: death, about: chaplain, lines: [{ who: hero, text: Amen. }] }

  - id: toll
    name: The toll
    goal: Break their nerve. Nobody here is paid enough to die.
    room: toll-hall
    district: lower-ward
    party: [{ entity: hero, at: [7.5, 7] }]
    enemies:
      - { entity: bandit, count: 2, at: [12, 6] }
      - { entity: cutpurse, count: 2, at: [11, 3] }
      - { entity: sergeant, at: [10, 3], delay_ticks: 480 }
      - { entity: cutpurse, count: 2, at: [10, 3], delay_ticks: 660 }
      - { entity: bandit, count: 2, at: [10, 3], delay_ticks: 1140 }
      - { entity: archer, at: [17.5, 10], delay_ticks: 1260 }
      - { entity: cutpurse, count: 2, at: [10, 3], delay_ticks: 1440 }
      - { entity: sergeant, at: [10, 3], delay_ticks: 1740 }
      - { entity: archer, at: [2.5, 6], delay_ticks: 1800 }
      - { entity: cutpurse, count: 2, at: [10, 3], delay_ticks: 1980 }
      - { entity: bandit, at: [10, 3], delay_ticks: 2160 }

  - id: bridge
    name: Hold the bridge
    goal: Hold out until the portcullis is down.
    room: bridge
    district: lower-ward
    party: [{ entity: hero, at: [11.5, 6] }, { entity: bram, at: [9.5, 6.5] }]
    enemies:
      - { entity: bandit, count: 2, at: [18, 5] }
      - { entity: sergeant, at: [18, 2], delay_ticks: 300 }
      - { entity: archer, at: [18.5, 10], delay_ticks: 480 }
      - { entity: cutpurse, at: [18, 2], delay_ticks: 660 }
      - { entity: archer, at: [18.5, 8], delay_ticks: 960 }
      - { entity: fencer, count: 2, at: [2, 9], delay_ticks: 1140 }
      - { entity: sergeant, at: [18, 2], delay_ticks: 1440 }
      - { entity: archer, at: [2, 10], delay_ticks: 1560 }
      - { entity: pikeman, at: [18, 2], delay_ticks: 1800 }
      - { entity: ogre, at: [18, 2], delay_ticks: 2200 }
    enemy_statuses: [roused]
    objective: { kind: survive, duration_ticks: 2700 }
    consequences:
      - text: The Tollmen have counted their dead, and sent more.
        faction: tollmen
        alert_at_least: 30
        reinforcements: [{ entity: cutpurse, count: 2, at: [18, 8] }]
    talk:
      - { when: entrance, lines: [{ who: bram, text: I did say that winch wanted oil. }] }
      - { when: entrance, about: ogre, lines: [{ who: bram, text: They've brought a bigger one. }] }
      - { when: wounded, lines: [{ who: bram, text: "Behind me, Warden. It's what I'm wide for." }] }

  - id: lamp-room
    name: The lamplighter
    goal: Keep Wren alive.
    room: lamp-room
    district: upper-ward
    party: [{ entity: hero, at: [8.5, 6.5] }, { entity: wren, at: [10.5, 6], statuses: [behind-the-lamp] }]
    enemies:
      - { entity: bandit, at: [17, 3] }
      - { entity: cutpurse, count: 2, at: [2, 8] }
      - { entity: sergeant, at: [17, 2], delay_ticks: 480 }
      - { entity: fencer, at: [3, 2], delay_ticks: 780 }
      - { entity: bandit, count: 2, at: [3, 2], delay_ticks: 1260 }
      - { entity: sergeant, at: [17, 2], delay_ticks: 1560 }
      - { entity: fencer, count: 2, at: [17, 2], delay_ticks: 1980 }
    objective: { kind: protect, ward: wren }
    talk:
      - { when: wounded, about: wren, lines: [{ who: wren, text: I can mend you or duck. Choose. }] }

  - id: gristle
    name: Mother Gristle
    kind: boss
    goal: She would like a word about her boy.
    room: kitchen
    district: upper-ward
    party: [{ entity: hero, at: [4, 7] }]
    enemies: [{ entity: gristle, at: [14, 6] }]
    talk:
      - { when: phase, phase: 2, about: gristle, lines: [{ who: hero, text: That is against every rule this kitchen has. }] }
