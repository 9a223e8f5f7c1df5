# yaml-language-server: $schema=pack.schema.json
#
# A Riposte pack. From inside this folder:
#   riposte play . first-fight --inspect    play it; saving this file reloads the fight
#   riposte check .                         list every mistake, by line
#   riposte odds . bandit hero              see the chances, and what the bandit wants to do
#   riposte sweep . ambush --runs 200       let a bot fight it many times
#   riposte schema --markdown               print every key
#
# Lengths are metres and times are ticks, 60 to a second. In a list only `id` is required.
# Every .yaml file in this folder is part of the pack, so split it up as it grows.
format: 1
id: my-world
name: My World

# The three stats are yours to name. Rename them here, and under each `stats` below.
stat_mapping: { attack: vigor, precision: instinct, resolve: will }

weapons:
  - id: longsword
    damage_min: 7
    damage_max: 9
    damage_type: slashing # or piercing, bludgeoning
    speed_cost: 1.0 # beats between swings: 0.7 is a dagger, 1.4 a warhammer
    crit_chance: 0.1
    statuses: [barbed]
  - { id: club, damage_min: 6, damage_max: 8, damage_type: bludgeoning, speed_cost: 1.2 }
  - { id: bow, damage_min: 4, damage_max: 5, damage_type: piercing, speed_cost: 2.5, ranged: true }

armor:
  - id: leather
    reduction: { slashing: 1, piercing: 1 } # taken off each blow that lands

maneuvers:
  - id: bash
    description: Knock a foe back and break its wind-up.
    stamina: 25
    cooldown_ticks: 300
    effects:
      - { kind: damage, percent: 60 }
      - { kind: push, distance: 2 }
      - { kind: apply_state, state: staggered, duration_ticks: 40 }

# A status changes whoever has it. A fighter, a weapon, an armor, a zone or an encounter can list
# some under `statuses`, and the effect apply_status gives one.
statuses:
  - id: barbed
    triggers: [{ when: critical, effects: [{ kind: apply_status, status: bleeding }] }]
  - id: bleeding
    duration_ticks: 180
    modifiers: [{ of: walk_speed, percent: 80 }]
    triggers: [{ when: pulse, period_ticks: 60, effects: [{ kind: damage, amount: 1 }] }]

# A bias sways the AI of everyone who lists it under `tags`. Built in: assassin, samurai, feral,
# beast, undead, spirit, pirate and criminal.
biases:
  - id: wary
    intents: { guard: 10, attack: -5 }

entities:
  - id: hero
    name: Wren
    figure: hero
    hp: 40
    weapon: longsword
    armor: leather
    maneuvers: [bash]
  - id: bandit
    figure: bandit
    hp: 30
    stats: { vigor: 5, instinct: 5, will: 3 } # these are the defaults; each runs from 0 to 99
    weapon: club
    tags: [wary]
    windup_ticks: 36 # the tell before each swing; under 27 is unfair
  - id: poacher
    role: artillery # or minion, brute, healer, controller, boss, bodyguard, sentinel, skirmisher
    hp: 18
    weapon: bow
    windup_ticks: 45

rooms:
  - id: crossing
    name: The crossing
    size: [20, 12] # a place is [x, y] from the top left corner
    floor: cobbles
    props:
      - { prop: torch, at: [5, 0] }
      - { prop: torch, at: [15, 0] }
      - { prop: pillar, at: [10, 3], solid: true }
      - { prop: barrel, at: [18.5, 1.5], solid: true }
    zones:
      - { rect: [8, 7, 4, 3], tags: [slick] } # x, y, width, height
    doors:
      - { at: [17, 0] } # with no `to`, a way out of the fight

encounters:
  - id: first-fight
    goal: Guard just as the wedge fills, then strike back.
    party: [hero] # the first is the player; the rest are companions
    enemies: [{ entity: bandit, count: 3 }]
  - id: ambush
    goal: Reach the poacher before the bandits pin you down.
    room: crossing
    party: [hero]
    enemies: [{ entity: bandit, count: 3 }, poacher]
