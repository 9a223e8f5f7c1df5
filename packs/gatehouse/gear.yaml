damage_types:
  - { id: bludgeoning, bypass: { plate: 50 } }
  - hex

weapons:
  # What Ysolde can carry. Each suits a different foe.
  - id: longsword
    name: Warden's longsword
    damage_min: 7
    damage_max: 9
    crit_chance: 0.05
    steps: [{}, {}, { percent: 130 }]
    riposte: { percent: 110 }
    finisher: { effects: [{ kind: damage }, { kind: push, distance: 2 }] }
  - id: dagger
    name: Toll knife
    damage_min: 7
    damage_max: 8
    damage_type: piercing
    speed_cost: 0.85
    crit_chance: 0.15
    combo: [1, 1.2, 1.4]
    riposte: { effects: [{ kind: damage }, { kind: apply_status, status: bleeding }] }
    finisher: { effects: [{ kind: damage, percent: 130 }, { kind: stamina, amount: 50, recipient: self }] }
    bypass: { leather: 100 }
  - id: warhammer
    name: Gate maul
    damage_min: 11
    damage_max: 13
    damage_type: bludgeoning
    speed_cost: 1.4
    arc_degrees: 130
    steps: [{}, { effects: [{ kind: damage }, { kind: push, distance: 1.2 }] }]
    riposte: { effects: [{ kind: damage, percent: 70 }, { kind: push, distance: 2 }] }
    finisher: { shape: circle, anchor: target, range: 5, radius: 2.2, percent: 90 }
  - id: glaive
    name: Watch glaive
    damage_min: 8
    damage_max: 10
    speed_cost: 1.2
    reach: 2.6
    arc_degrees: 150
    steps: [{}, { shape: line, range: 4, width: 1.2, percent: 110 }]
    riposte: { shape: circle, radius: 3.4, percent: 90 }
    finisher: { shape: line, range: 6, width: 1.6 }

  # Everyone else swings slowly enough to be read in a crowd.
  - { id: mallet, name: Cooper's mallet, damage_min: 5, damage_max: 6, damage_type: bludgeoning, attack_interval: 100 }
  - { id: crook, name: Crook, damage_min: 4, damage_max: 4, damage_type: bludgeoning, attack_interval: 120 }
  - { id: bite, name: Bite, damage_min: 9, damage_max: 9, damage_type: piercing, attack_interval: 100, reach: 1.6, arc_degrees: 80 }
  - { id: nibble, name: Nibble, damage_min: 6, damage_max: 6, damage_type: piercing, attack_interval: 110, reach: 1.6, arc_degrees: 80 }
  - { id: fangs, name: Fangs, damage_min: 13, damage_max: 14, damage_type: piercing, attack_interval: 80, reach: 1.6, arc_degrees: 80 }
  - { id: nip, name: Nip, damage_min: 9, damage_max: 9, damage_type: piercing, attack_interval: 200, reach: 1.2, arc_degrees: 80 }
  - { id: shiv, name: Shiv, damage_min: 11, damage_max: 13, damage_type: piercing, attack_interval: 70, reach: 1.7, arc_degrees: 80 }
  - { id: axe, name: Axe, damage_min: 11, damage_max: 13, attack_interval: 70 }
  - { id: pike, name: Pike, damage_min: 10, damage_max: 12, damage_type: piercing, attack_interval: 75, reach: 2.6, arc_degrees: 80 }
  - { id: spear, name: Spear, damage_min: 11, damage_max: 12, damage_type: piercing, attack_interval: 90, reach: 2.1, arc_degrees: 80 }
  - { id: rapier, name: Rapier, damage_min: 13, damage_max: 15, damage_type: piercing, attack_interval: 70, reach: 2, arc_degrees: 80 }
  - { id: bow, name: Bow, damage_min: 12, damage_max: 14, damage_type: piercing, attack_interval: 120, ranged: true, reach: 14 }
  - { id: censer, name: Censer, damage_min: 10, damage_max: 11, damage_type: hex, attack_interval: 80, reach: 2.4 }
  - { id: club, name: Most of a tree, damage_min: 7, damage_max: 8, damage_type: bludgeoning, attack_interval: 80, reach: 2.4 }
  - { id: rolling-pin, name: The rest of the tree, damage_min: 8, damage_max: 8, damage_type: bludgeoning, attack_interval: 55, reach: 2.4 }
  - { id: greatsword, name: Crown-cleaver, damage_min: 9, damage_max: 9, attack_interval: 55, reach: 2.5, arc_degrees: 120 }
  - { id: waster, name: Wooden sword, damage_min: 3, damage_max: 3, damage_type: bludgeoning, attack_interval: 150 }
  - id: cane
    name: Cane
    damage_min: 3
    damage_max: 3
    damage_type: bludgeoning
    attack_interval: 200
    steps: [{}, { motion: outflank, delay_ticks: 40, windup_ticks: 54 }]

armor:
  - { id: gambeson, name: Warden's gambeson, material: cloth, reduction: { slashing: 1, piercing: 1, bludgeoning: 1 } }
  - { id: leather, name: Boiled leather, material: leather, reduction: { slashing: 1, bludgeoning: 2 } }
  - { id: mail, name: Watch mail, material: mail, reduction: { slashing: 2, piercing: 2 } }
  - { id: plate, name: Sentinel's plate, material: plate, reduction: { slashing: 3, piercing: 1, bludgeoning: 2 } }
  - { id: warded, name: Warded cloak, material: cloth, reduction: { hex: 4, piercing: 2 } }
  - { id: chitin, name: Chitin, material: shell, reduction: { slashing: 1 } }
