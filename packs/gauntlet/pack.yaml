format: 1
id: gauntlet
name: The Gauntlet
description: A run through three worlds, different each time, that a loss ends.
