# Small fights that each show one rule. The simulation's tests run them, and so can you:
#   riposte play tests/scenarios attacker --inspect
format: 1
id: scenarios
name: Rule scenarios
backline_tags: [rear]
protector_tags: [shield]

weapons:
  - { id: dagger, damage_min: 4, damage_max: 5, damage_type: piercing, speed_cost: 0.7, crit_chance: 0.15 }
  - { id: hammer, damage_type: bludgeoning, speed_cost: 1.4 }
  - { id: pick, bypass: { steel: 50 } }
  - { id: chain-blade, damage_min: 10, damage_max: 10, combo: [1.2, 1.5] }
  - { id: bow, damage_type: piercing, ranged: true, reach: 14 }
  - { id: maul, unguardable: true }
  - { id: bite, attack_interval: 75 }

armor:
  - { id: plate, material: steel, reduction: { slashing: 4, bludgeoning: 20 } }

hazards:
  - { id: coals, damage: 3, period_ticks: 120, windup_ticks: 45, resource: dust, resource_change: 7 }

resources:
  - id: dust
    changes: [{ when: wounded, amount: 30 }]
    bands: [{ at_least: 50, intents: { disengage: 40 } }]
  - { id: grit, start: 2, max: 2, spend_cost: 1, spend_damage: 1, changes: [{ when: wounded, amount: -1 }] }
  - id: bloodlust
    changes: [{ when: kill, amount: 10 }]
    bands: [{ at_least: 10, damage: 3 }]
  - { id: composure, start: 100, changes: [{ when: pressured, amount: -5 }] }

statuses:
  - { id: shield-wall, flags: [keeps_guard] }
  - id: volatile
    triggers:
      - { when: pulse, period_ticks: 30, every: 2, effects: [{ kind: damage, amount: 2, recipient: allies_near }] }

factions:
  - { id: bandits, neighbours: [smugglers] }
  - { id: smugglers }
districts: [{ id: docks }]

entities:
  - { id: hero, figure: hero, hp: 200 }
  - { id: plain }
  - { id: ogre, figure: ogre, stats: { vigor: 8, instinct: 3, will: 3 } }
  - { id: fencer, figure: fencer, stats: { vigor: 3, instinct: 8, will: 3 } }
  - { id: sentinel, figure: sentinel, stats: { vigor: 5, instinct: 5, will: 7 } }
  - { id: dummy, figure: dummy, hp: 200, puppet: none }
  - { id: straw, figure: dummy, hp: 5, puppet: none, faction: bandits, experience: 40, loot: [{ weapon: dagger }] }
  - { id: knight, figure: sentinel, hp: 200, puppet: none, armor: plate }
  - { id: attacker, hp: 200, puppet: attack }
  - { id: guarder, hp: 200, puppet: guard }
  - { id: shieldman, hp: 200, puppet: attack, statuses: [shield-wall] }
  - { id: bracer, hp: 200, puppet: brace }
  - { id: flanker, figure: fencer, hp: 200, puppet: reposition }
  - { id: crusher, figure: ogre, hp: 200, puppet: attack, weapon: maul }
  - { id: shooter, figure: archer, hp: 200, puppet: attack, weapon: bow }
  - { id: statue, hp: 200, walk_speed_percent: 10 }
  - { id: reader, hp: 200, read_chance: 100, tags: [samurai], interrupt_chance: 100 }
  - { id: bodyguard, role: bodyguard, hp: 200, tags: [shield] }
  - { id: minion, role: minion }
  - { id: brute, role: brute, hp: 60 }
  - { id: archer, role: artillery, weapon: bow, tags: [rear] }
  - { id: healer, role: healer, maneuvers: [mend], tags: [rear] }
  - { id: controller, role: controller, maneuvers: [net] }
  - { id: warden, role: sentinel, hp: 60 }
  - { id: skirmisher, role: skirmisher }
  - { id: hound, pursuit: long, hp: 200 }
  - { id: ghoul, tags: [undead] }
  - { id: assassin, tags: [assassin] }
  - { id: samurai, tags: [samurai] }
  - { id: beast, tags: [feral] }
  - { id: drifter, figure: drifter, hp: 200, resources: [dust, grit, bloodlust] }
  - { id: monk, hp: 200, resources: [composure] }
  - id: tyrant
    role: boss
    hp: 100
    faction: bandits
    phases:
      - { below_percent: 60, bend: unguardable, effects: [{ kind: summon, entity: straw, amount: 2 }] }
      - { below_percent: 30, bend: no_flank }
