encounters:
  # One foe, face to face.
  - id: dummy
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: dummy, at: [9.3, 6] }]
  - id: knight
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: knight, at: [9.3, 6] }]
  - id: attacker
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: attacker, at: [9.3, 6] }]
  - id: guarder
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: guarder, at: [9.3, 6] }]
  - id: shieldman
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: shieldman, at: [9.3, 6] }, { entity: dummy, at: [11, 6], statuses: [volatile] }]
  - id: bracer
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: bracer, at: [9.3, 6] }]
  - id: flanker
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: flanker, at: [9.3, 6] }]
  - id: crusher
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: crusher, at: [9.3, 6] }]
  - id: reader
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: reader, at: [9.3, 6] }]
  - id: tyrant
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: tyrant, at: [9.3, 6] }]
  - id: shooter
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: shooter, at: [16, 6] }]
  - id: two-dummies
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: dummy, at: [9.3, 6] }, { entity: knight, at: [6.7, 6] }]
  - id: ring
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: minion, count: 6 }]
  - id: metered
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: dummy, at: [9.3, 6] }]
    rolls: metered
  - id: dusty
    rooms: [cell]
    party: [{ entity: drifter, at: [8, 6] }]
    enemies: [{ entity: straw, at: [9.3, 6] }, { entity: attacker, at: [15, 6] }]

  # Allies and morale.
  - id: bodyguard
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }, { entity: bodyguard, at: [8, 7.5] }]
    enemies: [{ entity: attacker, at: [9.3, 6] }]
  - id: band
    rooms: [yard]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: straw, at: [9.3, 6] }, { entity: plain, at: [14, 4] }, { entity: ghoul, at: [14, 8] }]
  - id: last-ally
    rooms: [yard]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: straw, at: [9.3, 6] }, { entity: plain, at: [15, 6] }]
  - id: cornered
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: straw, at: [9.3, 6] }, { entity: plain, at: [15, 6] }]
  - id: frontline
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: straw, at: [9.3, 6] }, { entity: archer, at: [17, 4] }, { entity: healer, at: [17, 8] }]

  # Ground.
  - id: grounds
    rooms: [grounds]
    party: [{ entity: hero, at: [2, 6] }]
    enemies: [{ entity: dummy, at: [3.3, 6] }]
  - id: bridge
    rooms: [bridge]
    party: [{ entity: hero, at: [8.4, 6] }]
    enemies: [{ entity: bracer, at: [10.3, 6] }]
  - id: hold-the-bridge
    rooms: [bridge]
    party: [{ entity: hero, at: [2, 6] }]
    enemies: [{ entity: warden, at: [10.5, 6] }]
  - id: maze
    rooms: [maze]
    party: [{ entity: hero, at: [2, 2] }]
    enemies: [{ entity: plain, at: [18, 2] }]
  - id: vault
    rooms: [vault, third]
    party: [{ entity: hero, at: [4, 4] }]
    enemies: [{ entity: dummy, at: [7, 4] }]
    objective: { kind: reach, room: third }

  # Leaving.
  - id: chase
    rooms: [first, second, third, chapel, cellar]
    party: [{ entity: hero, at: [7, 4] }]
    enemies: [{ entity: brute, at: [8.3, 4] }, { entity: archer, at: [12, 1] }, { entity: hound, at: [7, 6.5] }]
  - id: way-out
    rooms: [yard]
    party: [{ entity: hero, at: [13, 6] }]
    enemies: [{ entity: statue, at: [11.7, 6] }]

  # Objectives and what comes after.
  - id: survive
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: dummy, at: [15, 6] }]
    objective: { kind: survive, duration_ticks: 200 }
  - id: protect
    rooms: [cell]
    party: [{ entity: hero, at: [2, 2] }, { entity: straw, at: [14, 6] }]
    enemies: [{ entity: attacker, at: [15.3, 6] }]
    objective: { kind: protect, ward: straw }
  - id: drill
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: attacker, at: [9.3, 6] }]
    kind: drill
    objective: { kind: perform, feat: riposte, count: 2 }
  - id: waves
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }]
    enemies: [{ entity: straw, at: [9.3, 6] }, { entity: plain, delay_ticks: 3000 }]
  - id: fallout
    rooms: [cell]
    party: [{ entity: hero, at: [8, 6] }, { entity: dummy, at: [2, 2] }]
    enemies: [{ entity: straw, at: [9.3, 6] }]
    district: docks
    consequences:
      - { text: They were warned., faction: bandits, alert_at_least: 15, morale: 10, reinforcements: [plain] }
      - { text: The straw man stays home., faction: bandits, reputation_at_most: -50, absent: [straw] }
