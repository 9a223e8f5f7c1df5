# A small pack that passes the gates, with a string, a feint, a shove, a spread, thorns and a burst.
format: 1
id: thicket

rules: { run_limit_ticks: 2400 }

statuses:
  - id: thorns
    triggers:
      - when: wounded
        effects: [{ kind: damage, amount: 2, recipient: other }]
  - id: spores
    triggers:
      - when: pulse
        period_ticks: 200
        effects: [{ kind: damage, amount: 4, recipient: foes_near, radius: 4 }]

weapons:
  - { id: bow, ranged: true }

maneuvers:
  - id: flurry
    cooldown_ticks: 120
    steps:
      - { windup_ticks: 30 }
      - { windup_ticks: 30, feint: true }
      - { windup_ticks: 27 }
      - { answer: brace }
  - { id: volley, shots: 3, range: 9, cooldown_ticks: 120 }

entities:
  - { id: hero, hp: 150 }
  - { id: briar, hp: 35, statuses: [thorns], maneuvers: [flurry] }
  - { id: puffball, hp: 35, statuses: [spores] }
  - { id: archer, role: artillery, weapon: bow, maneuvers: [volley] }

rooms:
  - { id: glade, size: [10, 6], obstacles: [{ kind: pit, rect: [0, 0, 1, 6] }] }

encounters:
  - id: tangle
    room: glade
    party: [hero]
    enemies: [briar, puffball, archer]
