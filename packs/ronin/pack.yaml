# A world of strings. `rolls: metered` means no dice: what is shown is what happens.
format: 1
id: ronin
name: The Autumn Road
description: A sword with no master, and a master with too many swords.
stat_mapping: { attack: discipline, precision: perception, resolve: composure }
rolls: metered
backline_tags: [unseen]
protector_tags: [samurai]

resources:
  - id: ki
    name: Ki
    description: Every read gathers it. The third cut of a chain, a finisher and the draw cut spend it.
    colour: "#7fe0d0"
    max: 6
    start: 2
    changes: [{ when: read, amount: 1 }]
  - id: poise
    name: Poise
    description: Every threat wears it down. Without it, a samurai forgets his manners and attacks.
    colour: "#b9a2f5"
    start: 100
    changes: [{ when: pressured, amount: -6 }, { when: absorbed, amount: 8 }]
    bands: [{ at_most: 30, intents: { attack: 15, guard: -15, brace: -15 } }]

biases:
  - { id: sworn, never_flees: true }

hazards:
  - { id: caltrops, name: Caltrops, style: spikes, damage: 7, period_ticks: 110, windup_ticks: 50 }
  - { id: embers, name: Embers, style: fire, damage: 7, period_ticks: 120, windup_ticks: 50 }
  - { id: blizzard, name: Blizzard, style: dust, damage: 6, period_ticks: 120, windup_ticks: 55 }

narration:
  fight.started: A leaf falls in {room}.
  fight.victory: "*The leaf lands.*"
  fight.defeat: "*The road goes on without you.*"
  hit.precise: "{source} {open|opens} {target} for *{amount}*{stopped}."
  hit.riposte: "*One breath.* {target} {turn|turns} {source's} blade."
  defeated: "{target} *{kneel|kneels}*, and {do|does} not rise."
