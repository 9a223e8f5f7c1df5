# The campaign. It uses nearly every key there is; packs/fantasy is the gentler one to copy.
format: 1
id: gatehouse
name: The Gatehouse
description: Ysolde was away for nine days. Somebody has changed the locks.
backline_tags: [backline]
protector_tags: [shield]
rules:
  kill_reputation: -2 # gentle, so that opinion has the whole campaign to move in
  kill_alert: 3

resources:
  - id: torchlight
    name: Torchlight
    description: Every read, which is an answer made just in time, kindles 1. Rally spends it.
    colour: "#ff9a3c"
    max: 5
    changes: [{ when: read, amount: 1 }]
  - id: bloodlust
    name: Bloodlust
    description: It builds with every blow that lands, and a guard is soon forgotten.
    colour: "#e2624f"
    changes: [{ when: hit_landed, amount: 15 }, { when: kill, amount: 40 }, { when: beat, amount: -3 }]
    bands: [{ at_least: 60, damage: 1, intents: { attack: 10, guard: -10 } }]

biases:
  - { id: oathbound, never_flees: true }
  - { id: rabble, flee_threshold: 5, intents: { finish: 5 } }

hazards:
  - { id: coals, name: Spilled coals, style: fire, damage: 5, period_ticks: 90, windup_ticks: 50 }
  - { id: miasma, name: Miasma, style: poison, damage: 4, period_ticks: 100, windup_ticks: 55 }
  - { id: spikes, name: Floor spikes, style: spikes, damage: 8, period_ticks: 170, windup_ticks: 60 }

narration:
  fight.started: Steel comes out in {room}.
  fight.victory: "*The room is yours.*"
  fight.defeat: "*The gate keeps its new tenants.*"
  yielded: "{source} {drop|drops} {your|their} weapon and *{yield|yields}*."
