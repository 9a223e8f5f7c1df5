# Renamed stats, two resources, hazards that feed one of them, and fallout between fights.
format: 1
id: weird-west
name: Perdition Flats
description: The dead voted in the last election, and the dust is taking it personally.
stat_mapping: { attack: grit, precision: draw-speed, resolve: lore }
backline_tags: [shooter]
rules:
  kill_reputation: -5 # gentle, so that opinion has the whole campaign to move in
  kill_alert: 6

resources:
  - id: dust
    name: Dust
    description: Each wound lets in 4 and a failed disengage 10, and it slowly clears. From 50 you are 10% less likely to hit.
    colour: "#d0a868"
    changes: [{ when: wounded, amount: 4 }, { when: failed_disengage, amount: 10 }, { when: beat, amount: -2 }]
    bands: [{ at_least: 50, hit: -10, intents: { disengage: 20 } }]
  - id: resolve
    name: Resolve
    description: Every shot that lands spends 10 for 1 more damage. A riposte gives 20 and a kill 15, and a wound drains 5.
    colour: "#8fb8ff"
    start: 60
    spend_cost: 10
    spend_damage: 1
    changes: [{ when: riposte, amount: 20 }, { when: kill, amount: 15 }, { when: wounded, amount: -5 }]

biases:
  - { id: dug-in, never_flees: true }

hazards:
  - { id: dust-devil, name: Dust devil, style: dust, damage: 2, period_ticks: 100, windup_ticks: 50, resource: dust, resource_change: 20 }
  - { id: grave-gas, name: Grave gas, style: poison, damage: 4, period_ticks: 130, windup_ticks: 55, resource: dust, resource_change: 10 }
  - { id: lamp-oil, name: Burning lamp oil, style: fire, damage: 7, period_ticks: 90, windup_ticks: 50 }

narration:
  fight.started: The wind drops in {room}.
  fight.victory: "*The dust settles.*"
  fight.defeat: "*Somebody sends for the carpenter.*"
  hit.ranged: "{source} {put|puts} lead in {target} for *{amount}*{stopped}."
  missile_stopped: "{source's} shot takes a bite out of the scenery."
  defeated: "{source} *{drop|drops}* {target} in the dirt."
  fled: "{source} {remember|remembers} an appointment and *{run|runs}*."
