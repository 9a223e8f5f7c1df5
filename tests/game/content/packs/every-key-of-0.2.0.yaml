# Every key of pack format 1. Lengths are metres, times are ticks, and a place is [x, y] from a
# room's top left corner. Every later release must load this file.
format: 1
id: every-key
name: Every Key
description: One of everything.
stat_mapping: { attack: brawn, precision: cunning, resolve: sea-legs }
rolls: dice # or metered
leaving: disengage # or free
backline_tags: [archer]
protector_tags: [shield]
rules: { brace_stabilize_chance: 80, walk_speed: 4.5, read_ticks: 14 }

templates: # never read by the game: a home for anchors
  small: &small { hp: 12, radius: 0.3 }

roles: # changes only the keys that it gives
  brute:
    intents: { attack: 9 }
    intercept: 6
    damage_threat: 140
    healing_threat: 60
    control_threat: 90
    closeness_threat: 110
    exposed_threat: 5
    soak_percent: 40
    extra_delay_ticks: 3
    preferred_range_band: near
    pursuit: long

biases: # an entity takes a bias by listing its id under tags
  - { id: coward, intents: { disengage: 20, attack: -5 }, flee_threshold: 15 }
  - { id: feral, intents: { attack: 25 }, never_flees: true } # changes the built-in one

damage_types: [fire, { id: shot, bypass: { mail: 50 } }]

weapons:
  - id: cutlass
    name: Notched cutlass
    damage_min: 7
    damage_max: 9
    damage_type: slashing
    speed_cost: 1.1
    crit_chance: 0.1
    reach: 2
    arc_degrees: 120
    combo: [1, 1.2, 1.5]
    bypass: { mail: 25 }
  - { id: pistol, damage_type: shot, ranged: true, reach: 12, missile: arrow }
  - { id: claw, damage_min: 4, damage_max: 4, attack_interval: 80, unguardable: true }

armor:
  - { id: hauberk, name: Mail hauberk, material: mail, reduction: { slashing: 2, fire: 1 } }

hazards:
  - id: coals
    name: Hot coals
    style: fire # spikes, dust, poison, wave
    damage: 3
    damage_type: fire
    period_ticks: 120
    windup_ticks: 50
    resource: dust
    resource_change: 5

resources:
  - id: dust
    name: Dust
    description: It gets into wounds.
    colour: "#c8a060"
    max: 50
    start: 10
    spend_cost: 4
    spend_damage: 1
    changes: [{ when: wounded, amount: 8 }, { when: beat, amount: -1 }]
    bands: [{ at_least: 30, at_most: 50, intents: { disengage: 20 }, damage: -1, hit: -5 }]

maneuvers:
  - id: rush
    name: Boar rush
    description: Run them down.
    icon: boar_rush # icons/maneuver_boar_rush.svg; the default is the id
    stamina: 20
    resource: dust
    resource_cost: 5
    cooldown_ticks: 300
    range: 5
    windup_ticks: 48
    action_cost: 25
    aim: enemy # ally, self
    shape: line # none, wedge, circle
    width: 1.5
    accuracy: 10
    unguardable: true
    charge: true
    stops_autoattack: true
    intent: pressure
    needs:
      target_states: [guarded, exposed]
      own_states: [guarded]
      terrain: [open]
      own_hp_below_percent: 90
      target_hp_below_percent: 80
    terrain_bonuses: [{ terrain: slick, hit: 10, damage: 2 }]
    effects: # each may say `recipient: self`
      - { kind: damage, percent: 120, amount: 6, damage_type: bludgeoning }
      - { kind: push, distance: 2.5 }
      - { kind: apply_state, state: staggered, duration_ticks: 40 }
      - { kind: stamina, amount: 10, recipient: self }
  - id: sweep
    icon: flurry
    shape: wedge
    arc_degrees: 180
    effects:
      - { kind: pull, distance: 1 }
      - { kind: taunt, duration_ticks: 120 }
      - { kind: disarm, duration_ticks: 90 }
      - { kind: morale, amount: -10 }
      - { kind: damage_over_time, amount: 1, duration_ticks: 180, period_ticks: 30, stacking: stack, max_stacks: 2 }
      - { kind: tag_zone, tags: [slick], hazard: coals, radius: 2, duration_ticks: 300 }
  - id: rally
    aim: ally
    range: 6
    shape: circle
    anchor: target # or self
    radius: 3
    effects:
      - { kind: heal, amount: 8 }
      - { kind: heal_over_time, amount: 2, duration_ticks: 180 }
      - { kind: modify, stat: cunning, amount: 2, duration_ticks: 240 } # a stat's name, or dodging
      - { kind: clear_state, state: off_balance }
      - { kind: grant_reaction, reaction: parry, duration_ticks: 120 }
      - { kind: resource, resource: dust, amount: -10 }

entities:
  - { id: hero, name: Ysolde, figure: hero, hp: 60, weapon: cutlass, maneuvers: [rush], resources: [dust] }
  - { id: bram, name: Bram, proper_name: true, role: bodyguard, tags: [shield], armor: hauberk }
  - { <<: *small, id: flea, role: minion, faction: tide }
  - { id: dummy, figure: dummy, puppet: none, immortal: true } # or attack, guard, brace, reposition
  - id: captain
    name: Captain Orrery
    proper_name: true
    description: She has never struck her colours.
    role: boss
    figure: captain
    tint: "#ffe0d0"
    scale: 1.2
    hp: 120
    stats: { brawn: 6, cunning: 7, sea-legs: 4 }
    tags: [pirate, archer]
    weapon: pistol
    armor: hauberk
    faction: corsairs
    accuracy: 5
    dodging: 3
    read_chance: 20
    interrupt_chance: 10
    walk_speed_percent: 90
    experience: 80
    radius: 0.5
    morale: 90
    windup_ticks: 36
    preferred_range_band: near
    pursuit: long # none, short
    maneuvers: [rush, rally]
    resources: [dust]
    phases:
      - name: All hands
        below_percent: 60
        bend: haste
        amount: 20
        intents: { attack: 10 }
        maneuvers: [sweep]
        effects: [{ kind: summon, entity: flea, amount: 2 }]
      - { below_percent: 25, bend: no_flank }
    loot: [{ weapon: pistol, chance: 50 }, { armor: hauberk }, { maneuver: sweep }]

rooms:
  - id: deck
    name: The main deck
    size: [22, 12]
    tags: [open]
    floor: planks
    wall: bulwark
    floor_colour: "#8a6a48"
    wall_colour: "#5a4030"
    ambient: "#404f7d"
    props:
      - { prop: torch, at: [4, 0] }
      - { prop: barrel, at: [6, 2], solid: true } # a footprint of 0.8 by 0.6
      - { prop: cannon, at: [12, 2], footprint: [1.6, 0.8], flipped: true }
    obstacles: [{ kind: water, rect: [9, 9, 4, 3] }] # [x, y, width, height]; wall, water or pit
    zones:
      - { rect: [8, 4, 4, 3], tags: [slick] }
      - { circle: [16, 8, 1.5], hazard: coals, spares: enemies } # [x, y, radius]
    doors:
      - { at: [22, 6], to: hold, locked: true } # on the room's edge
      - { at: [3, 0] } # no `to`: a way out of the fight
    fixtures: [{ kind: lever, at: [19, 1] }, { kind: brazier, at: [15, 4], hazard: coals }]
  - { id: hold, size: [12, 8], tags: [cramped, no_pursuit], ambience: sea, doors: [{ at: [0, 4], to: deck }] }

districts: [{ id: harbour, name: The harbour }]

factions:
  - id: corsairs
    name: The Corsairs
    neighbours: [tide] # its rumors reach these
    says: # the last whose conditions hold
      - Who?
      - { reputation_at_least: 10, text: A friend. }
      - { alert_at_least: 20, reputation_at_most: -10, text: Double the watch. }
  - id: tide

encounters:
  - id: lesson
    kind: drill # fight, boss, horde
    hint: Press {guard} as the wedge fills.
    party: [hero]
    enemies: [flea]
    objective: { kind: perform, feat: riposte, count: 2 }
  - id: boarding
    name: Boarding party
    kind: boss
    goal: Take the ship.
    music: sea
    rooms: [deck, hold] # the party starts in the first
    rolls: metered
    district: harbour
    party: [{ entity: hero, at: [3, 6] }, bram]
    enemies: [captain, { entity: flea, count: 3, room: hold, at: [6, 4], delay_ticks: 300 }]
    objective: { kind: protect, ward: bram, duration_ticks: 3600 }
    loot: [{ weapon: claw, chance: 25 }]
    consequences: # each applies when all of its conditions hold
      - text: They were warned.
        faction: corsairs
        alert_at_least: 20
        reputation_at_most: 0
        reputation_at_least: -100
        safety_at_most: 100
        morale: 10
        reinforcements: [{ entity: flea, count: 2 }]
      - { text: The captain has fled., faction: corsairs, reputation_at_most: -90, absent: [captain] }
  - { id: below, rooms: [deck, hold], party: [hero], enemies: [flea], objective: { kind: reach, room: hold } }
  - { id: last-stand, room: hold, party: [hero], enemies: [dummy], objective: { kind: survive, duration_ticks: 600 } }

campaign:
  hero: hero # the default is the chapters' player
  gear: { weapons: [unarmed], armor: [hauberk], maneuvers: [rally] } # beside what the hero carries
  companions: [bram]
  chapters:
    - { encounter: lesson, optional: true }
    - encounter: boarding
      before: [A sail on the horizon., She flies no flag.]
      after: The deck is yours.
      companions: 2 # how many the player may bring beside the encounter's own; the default is 1
      rewards: { weapons: [pistol] }
      recruits: [captain]
    - { encounter: below, escape_counts: true, fixed_party: true }
    - last-stand
  ending: [The tide turns.]

feedback:
  riposte: { hit_stop_ticks: 7, shake_pixels: 5, flash_percent: 90, sparks: 20, rumble_percent: 70, sound: counter }

narration:
  defeated: "{target} goes over the side."
