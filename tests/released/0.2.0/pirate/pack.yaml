# A world of footing: slick decks double every shove, and the crew follows you from room to room.
format: 1
id: pirate
name: The Drowned Coast
description: Your ship, your crew and your hat have been stolen. One of those is personal.
stat_mapping: { attack: brawn, precision: cunning, resolve: sea-legs }
backline_tags: [gunner]

resources:
  - id: swagger
    name: Swagger
    description: Ripostes and kills build it, and it ebbs. Over half, every cut goes deeper.
    colour: "#f2c14e"
    changes: [{ when: riposte, amount: 15 }, { when: kill, amount: 20 }, { when: beat, amount: -4 }]
    bands: [{ at_least: 50, damage: 1 }]

biases:
  - { id: mindless, never_flees: true }

hazards:
  - { id: breaker, name: Breaker, style: wave, damage: 5, period_ticks: 240, windup_ticks: 70 }
  - { id: pitch, name: Burning pitch, style: fire, damage: 5, period_ticks: 90, windup_ticks: 50 }

narration:
  fight.started: All hands to {room}.
  fight.victory: "*Not a bad tide's work.*"
  fight.defeat: "*The gulls gather.*"
  defeated: "{source} *{scupper|scuppers}* {target}."
  fled: "{source} *{abandon|abandons} ship*."
  pursuit: "{source} *{give|gives} chase*, swearing."
  effect.push: "{source} {send|sends} {target} *skidding*."
