# A world of reads. Its duels set `rolls: metered`: no dice, and what is shown is what happens.
format: 1
id: ronin
name: The Autumn Road
description: A sword with no master, and a master with too many swords.
stat_mapping: { attack: discipline, precision: perception, resolve: composure }
backline_tags: [unseen]
protector_tags: [samurai]

resources:
  - id: ki
    name: Ki
    description: A well-timed answer gathers it. The draw cut spends it.
    colour: "#7fe0d0"
    max: 6
    changes: [{ when: riposte, amount: 1 }, { when: outflank, amount: 1 }]
    bands: [{ at_least: 6, hit: 10 }]
  - id: poise
    name: Poise
    description: Every threat wears it down. Without it, a samurai forgets his guard.
    colour: "#b9a2f5"
    start: 100
    changes: [{ when: pressured, amount: -6 }, { when: absorbed, amount: 8 }]
    bands: [{ at_most: 30, intents: { attack: 15, guard: -15, brace: -15 } }]

biases:
  - { id: sworn, never_flees: true }

hazards:
  - { id: caltrops, name: Caltrops, style: spikes, damage: 4, period_ticks: 110, windup_ticks: 50 }

narration:
  fight.started: A leaf falls in {room}.
  fight.victory: "*The leaf lands.*"
  fight.defeat: "*The road goes on without you.*"
  hit.precise: "{source} {open|opens} {target} for *{amount}*{stopped}."
  hit.riposte: "*One breath.* {target} {turn|turns} {source's} blade and {take|takes} {amount}{stopped}."
  defeated: "{target} *{kneel|kneels}*, and {do|does} not rise."
