id: road
weapons: [{ id: axe, damage_min: 12, damage_max: 12 }, { id: fang, damage_type: piercing }]
armor: [{ id: coat, reduction: { slashing: 1 } }, { id: mail, reduction: { piercing: 3 } }]
maneuvers: [{ id: bash }, { id: feint }]
entities:
  - { id: hero, hp: 200, maneuvers: [bash] }
  - { id: bram }
  - { id: thug, hp: 7, faction: gang, experience: 150, loot: [{ armor: mail }] }
  - { id: wolf, hp: 7, weapon: fang }
districts: [docks]
factions:
  - { id: gang, neighbours: [watch], says: ["Who?", { alert_at_least: 15, text: Get them. }] }
  - id: watch
encounters:
  - { id: lesson, kind: drill, party: [hero], enemies: [wolf] }
  - { id: alley, district: docks, party: [hero], enemies: [thug] }
  - id: den
    party: [hero]
    enemies: [wolf]
    consequences:
      - { text: They were ready., faction: gang, alert_at_least: 15, reinforcements: [thug] }
campaign:
  gear: { armor: [coat] }
  chapters:
    - { encounter: lesson, optional: true }
    - encounter: alley
      after: The alley is quiet.
      rewards: { weapons: [axe], maneuvers: [feint] }
      recruits: [bram]
    - den
  ending: The end.
