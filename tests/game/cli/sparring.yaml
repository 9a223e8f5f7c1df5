# Foes that each do one thing, for the tests of `drive`.
id: sparring
statuses: [{ id: bold, duration_ticks: 120, modifiers: [{ of: damage_dealt, add: 1 }] }]
maneuvers:
  - id: boast
    aim: self
    effects: [{ kind: apply_status, status: bold }, { kind: say, text: "Have at you!" }]
weapons: [{ id: bow, ranged: true }]
entities:
  - { id: hero, hp: 200, maneuvers: [boast] }
  - { id: post, puppet: none }
  - { id: striker, hp: 40, puppet: attack, accuracy: 100, tags: [undead] }
  - { id: flanker, hp: 40, puppet: reposition, tags: [undead] }
  - { id: guarder, hp: 40, puppet: guard, tags: [undead] }
  - { id: bracer, hp: 40, puppet: brace, tags: [undead] }
  - { id: archer, puppet: attack, accuracy: 100, weapon: bow }
rooms: [{ id: yard }]
encounters:
  - { id: still, room: yard, party: &hero [{ entity: hero, at: [3.2, 6] }], enemies: [post] }
  - { id: swung-at, room: yard, party: *hero, enemies: [{ entity: striker, at: [4.5, 6] }] }
  - { id: shot-at, room: yard, party: *hero, enemies: [{ entity: archer, at: [10, 7] }] }
  - id: all-four
    room: yard
    party: *hero
    enemies:
      - striker
      - { entity: flanker, delay_ticks: 3000 }
      - { entity: guarder, delay_ticks: 6000 }
      - { entity: bracer, delay_ticks: 9000 }
