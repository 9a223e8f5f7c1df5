# Small fights that each show one mechanic. docs/statuses.md explains them.
#   riposte list cookbook
#   riposte play cookbook thorns --inspect
format: 1
id: cookbook
description: Small fights that each show one thing that statuses and steps can do.

weapons:
  - { id: sword, damage_min: 10, damage_max: 10 }
  - { id: club, damage_min: 8, damage_max: 8, damage_type: bludgeoning, speed_cost: 1.5 }

entities:
  - { id: hero, figure: hero, hp: 100, weapon: sword }
  - { id: bandit, figure: bandit, hp: 60, weapon: club, windup_ticks: 40 }
---
# A burn that spreads
statuses:
  - id: burning
    tags: [fire]
    duration_ticks: 240
    stacking: stack
    max_stacks: 3
    triggers:
      - { when: pulse, period_ticks: 60, effects: [{ kind: damage, amount: 2 }] }
      - when: defeated
        effects: [{ kind: apply_status, status: burning, recipient: allies_near, radius: 3 }]
  - id: kindling
    triggers: [{ when: hit_landed, effects: [{ kind: apply_status, status: burning }] }]

entities:
  - { id: tick, role: minion, figure: flea, hp: 14, weapon: unarmed }

encounters:
  - id: wildfire
    kind: drill
    goal: Set one alight, and watch the fire pass on as it falls.
    party: [{ entity: hero, statuses: [kindling] }]
    enemies: [{ entity: tick, count: 5 }]
---
# Thorns
statuses:
  - id: thorns
    description: Whoever wounds it takes {amount} damage.
    triggers: [{ when: wounded, effects: [{ kind: damage, amount: 3, recipient: other }] }]

encounters:
  - id: thorns
    kind: drill
    goal: Every blow that you land costs you too.
    party: [hero]
    enemies: [{ entity: bandit, statuses: [thorns] }]
---
# Lifesteal
statuses:
  - id: thirst
    triggers: [{ when: hit_landed, effects: [{ kind: heal, percent_of_event: 30 }] }]

encounters:
  - id: lifesteal
    kind: drill
    goal: Win your health back, blow by blow.
    party: [{ entity: hero, statuses: [thirst] }]
    enemies: [{ entity: bandit, count: 2 }]
---
# A shield that bursts
statuses:
  - id: glass_ward
    triggers:
      - { when: fight_started, effects: [{ kind: shield, amount: 12 }] }
      - when: shield_broken
        effects:
          - { kind: damage, amount: 15, recipient: foes_near, radius: 3 }
          - { kind: remove_status }

encounters:
  - id: bursting-shield
    kind: drill
    goal: Let them break your shield.
    party: [{ entity: hero, statuses: [glass_ward] }]
    enemies: [{ entity: bandit, count: 2 }]
---
# A boon on a riposte
statuses:
  - id: duellist
    triggers:
      - { when: riposte, effects: [{ kind: apply_status, status: keen, recipient: self }] }
  - id: keen
    description: Deals {+percent}% more damage for {duration_ticks} s.
    duration_ticks: 300
    modifiers: [{ of: damage_dealt, percent: 150 }]

encounters:
  - id: riposte-boon
    kind: drill
    goal: Guard just as the wedge fills, then press the attack.
    party: [{ entity: hero, statuses: [duellist] }]
    enemies: [bandit]
---
# A string with a late last blow
maneuvers:
  - id: three_cuts
    icon: flurry
    steps:
      - { windup_ticks: 36 }
      - { windup_ticks: 30, delay_ticks: 6 }
      - { windup_ticks: 66, delay_ticks: 18, percent: 150 }

entities:
  - { id: swordsman, figure: samurai, hp: 80, weapon: club, maneuvers: [three_cuts] }

encounters:
  - id: string
    kind: drill
    goal: Guard each of the three blows, and wait for the last.
    party: [hero]
    enemies: [swordsman]
---
# A feint
maneuvers:
  - id: false_cut
    icon: feint
    steps:
      - { feint: true, windup_ticks: 40 }
      - { answer: brace, windup_ticks: 48, percent: 50, effects: [{ kind: push, distance: 2 }] }

entities:
  - { id: trickster, figure: fencer, hp: 80, weapon: club, maneuvers: [false_cut] }

encounters:
  - id: feint
    kind: drill
    goal: When the amber tell turns teal, brace.
    party: [hero]
    enemies: [trickster]
---
# A spread of three shots
weapons:
  - { id: bow, damage_min: 6, damage_max: 6, ranged: true, speed_cost: 2.5 }

maneuvers:
  - { id: volley, icon: precise_shot, shots: 3, spread_degrees: 40, range: 12, windup_ticks: 50 }

entities:
  - { id: archer, role: artillery, weapon: bow, windup_ticks: 45, maneuvers: [volley] }

encounters:
  - id: volley
    kind: drill
    goal: Step between the arrows, or send one back.
    party: [hero]
    enemies: [archer]
---
# An arena that shrinks
hazards:
  - { id: flames, damage: 5, period_ticks: 90 }

rooms:
  - id: pyre
    zones: [{ circle: [10, 6, 9], ring: true, grows_to: 3, grow_ticks: 1200, hazard: flames }]

encounters:
  - id: shrinking-arena
    kind: drill
    goal: Finish it before the fire closes in.
    room: pyre
    party: [hero]
    enemies: [{ entity: bandit, count: 2 }]
---
# An elite's affix
statuses:
  - id: frenzied
    colour: "#ff8c1a"
    flags: [never_flees]
    modifiers:
      - { of: max_hp, percent: 150 }
      - { of: attack_interval, percent: 70, if: { own_hp_below_percent: 50 } }

encounters:
  - id: elite
    kind: drill
    goal: One of these two is tougher, and quickens when hurt.
    party: [hero]
    enemies: [{ entity: bandit, statuses: [frenzied] }, bandit]
---
# A slow
statuses:
  - id: mired
    tags: [slow]
    duration_ticks: 120
    modifiers: [{ of: walk_speed, percent: 50 }]

rooms:
  - id: bog
    floor: dirt
    zones: [{ rect: [8, 0, 4, 12], statuses: [mired] }]

encounters:
  - id: slow
    kind: drill
    goal: The mud slows whoever wades through it.
    room: bog
    party: [hero]
    enemies: [bandit]
---
# A mark that the next blow spends
statuses:
  - id: marked
    description: The next blow on it deals {+percent}% more damage.
    duration_ticks: 360
    if: { blow: [swing, maneuver] }
    modifiers: [{ of: damage_taken, percent: 200 }]
    triggers: [{ when: struck, effects: [remove_status] }]

maneuvers:
  - id: mark
    icon: judging_strike
    range: 8
    accuracy: 100
    effects: [{ kind: apply_status, status: marked }]

entities:
  - { id: hunter, figure: hero, hp: 100, weapon: sword, maneuvers: [mark] }

encounters:
  - id: mark
    kind: drill
    goal: Mark the bandit, then strike.
    party: [hunter]
    enemies: [bandit]
---
# Immunity and weakness
damage_types: [fire]

weapons:
  - { id: torch, damage_min: 10, damage_max: 10, damage_type: fire, statuses: [kindling] }

statuses:
  - { id: fireproof, immune_to: [fire] }
  - { id: tinder, weak_to: [fire] }

maneuvers:
  - { id: kick, icon: bash, effects: [{ kind: damage, amount: 15, damage_type: bludgeoning }] }

entities:
  - { id: torchbearer, figure: hero, hp: 100, weapon: torch, maneuvers: [kick] }
  - { id: salamander, figure: reef_crab, hp: 30, statuses: [fireproof] }
  - { id: husk, figure: revenant, hp: 60, statuses: [tinder] }

encounters:
  - id: immunity
    kind: drill
    goal: Burn the husk, and kick the salamander.
    party: [torchbearer]
    enemies: [salamander, husk]
---
# An opener on an unaware foe
statuses:
  - { id: dozing, flags: [unaware] }
  - id: cutthroat
    modifiers: [{ of: damage_dealt, percent: 300, if: { target_flags: [unaware] } }]

encounters:
  - id: opener
    kind: drill
    goal: The first blow counts three times.
    party: [{ entity: hero, statuses: [cutthroat] }]
    enemies: [{ entity: bandit, statuses: [dozing] }]
---
# A leap over water
maneuvers:
  - { id: pounce, icon: underflow_leap, motion: leap, range: 7, windup_ticks: 20, percent: 120 }

entities:
  - { id: acrobat, figure: hero, hp: 100, weapon: sword, maneuvers: [pounce] }

rooms:
  - id: ford
    floor: grass
    obstacles: [{ kind: water, rect: [9, 0, 2, 9] }]

encounters:
  - id: leap
    kind: drill
    goal: Leap the stream to reach the archer.
    room: ford
    party: [{ entity: acrobat, at: [8, 3] }]
    enemies: [{ entity: archer, at: [13, 3] }]
---
# A bonus beside an ally
statuses:
  - id: shoulder_to_shoulder
    if: { ally_within: 2.5 }
    modifiers: [{ of: damage_dealt, add: 4 }]

entities:
  - { id: squire, role: bodyguard, hp: 60 }

encounters:
  - id: beside-an-ally
    kind: drill
    goal: Keep close to your squire.
    party: [hero, squire]
    party_statuses: [shoulder_to_shoulder]
    enemies: [{ entity: bandit, count: 3 }]
---
# A revival
statuses:
  - id: undying
    description: Rises once more, with {percent}% of its health.
    triggers: [{ when: defeated, effects: [{ kind: revive, percent: 50 }, remove_status] }]

entities:
  - { id: wight, figure: revenant, tags: [undead], hp: 40, statuses: [undying] }

encounters:
  - id: revival
    kind: drill
    goal: Put it down twice.
    party: [hero]
    enemies: [wight]
---
# A line spoken in mid-fight
statuses:
  - id: proud
    description: Has something to say when it is hurt.
    triggers:
      - when: wounded
        if: { own_hp_below_percent: 50 }
        effects: [{ kind: say, text: "Is that all you have?" }, remove_status]

encounters:
  - id: last-words
    kind: drill
    goal: Hurt his pride.
    party: [hero]
    enemies: [{ entity: bandit, statuses: [proud] }]
---
# A resource that fires when full
resources:
  - id: storm
    max: 30
    colour: "#80c0ff"
    changes: [{ when: hit_landed, amount: 10 }]
    statuses: [thunderclap]

statuses:
  - id: thunderclap
    triggers:
      - when: resource_rose
        resource: storm
        effects:
          - { kind: damage, amount: 12, recipient: foes_near, radius: 4 }
          - { kind: resource, resource: storm, amount: -30 }

entities:
  - { id: stormcaller, figure: hero, hp: 100, weapon: sword, resources: [storm] }

encounters:
  - id: full-meter
    kind: drill
    goal: Every third blow brings the thunder.
    party: [stormcaller]
    enemies: [{ entity: bandit, count: 2 }]
