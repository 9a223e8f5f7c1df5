# The simple world, and the one to copy: default stat names, no resources, no special tags.
# A pack is a folder of YAML files whose lists are joined, so split yours however you like.
format: 1
id: fantasy
name: The Greenwood
description: One road, one forest, and the usual tenants.

narration:
  fight.started: Something stirs in {room}.
  fight.victory: "*The birds start up again.*"
  fight.defeat: "*The forest keeps you.*"
  fled: "{source} *{bolt|bolts}* for the trees."
