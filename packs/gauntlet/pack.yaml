# docs/making-a-gauntlet.md explains these keys. The foes, rooms and bosses are the five worlds' own.
format: 1
id: gauntlet
name: The Gauntlet
description: A run through three worlds, different each time, that a loss ends.
uses: [gatehouse, fantasy, ronin, pirate, weird-west]
rules:
  fall_percent: 15 # heroes and bosses have far more health here, and a fall takes a share of it

narration:
  fight.started: The road leads to {room}.
  fight.victory: "*The road goes on.*"
  fight.defeat: "*The road ends here. It starts again where it did.*"
