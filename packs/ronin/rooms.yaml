rooms:
  - id: checkpoint
    name: the checkpoint
    floor: dirt
    floor_colour: "#8c8068"
    wall: forest
    wall_colour: "#6c8060"
    ambient: "#a08c94"
    ambience: shrine
    props:
      - { prop: torii, at: [10, 1] }
      - { prop: stone_lantern, at: [7.8, 1.2], solid: true }
      - { prop: stone_lantern, at: [12.2, 1.2], solid: true }
      - { prop: bamboo, at: [0.9, 1], solid: true }
      - { prop: bamboo, at: [2, 0.8], solid: true, flipped: true }
      - { prop: bamboo, at: [0.8, 3], solid: true }
      - { prop: bamboo, at: [19.1, 1.4], solid: true }
      - { prop: maple, at: [5, 1], solid: true }
      - { prop: war_flag, at: [14, 1], solid: true }
      - { prop: war_flag, at: [19, 6], solid: true }
      - { prop: sake_cask, at: [19, 11.2], solid: true }
      - { prop: leaves, at: [5, 3] }
      - { prop: leaves, at: [8, 9.6], flipped: true }
      - { prop: leaves, at: [15, 10.4] }
      - { prop: rubble_small, at: [2, 11] }
    obstacles: [{ kind: wall, rect: [9.6, 1.6, 0.8, 1.8] }, { kind: wall, rect: [9.6, 10, 0.8, 2] }]
    zones: [{ circle: [5.6, 9.4, 1.2], hazard: caltrops }, { circle: [14, 4.2, 1.2], hazard: caltrops }]
    doors: [{ at: [16.6, 0] }]
  - id: moon-bridge
    name: the moon garden
    floor: flagstones
    floor_colour: "#8c94a0"
    wall: forest
    ambient: "#5468a8"
    ambience: shrine
    props:
      - { prop: maple, at: [2, 1.2], solid: true }
      - { prop: maple, at: [14, 1], solid: true, flipped: true }
      - { prop: torii, at: [17.4, 1] }
      - { prop: stone_lantern, at: [6, 2.6], solid: true }
      - { prop: stone_lantern, at: [12.6, 2.6], solid: true }
      - { prop: stone_lantern, at: [6, 11], solid: true }
      - { prop: stone_lantern, at: [12.6, 11], solid: true }
      - { prop: bamboo, at: [4.4, 0.8], solid: true }
      - { prop: bamboo, at: [19.2, 4], solid: true }
      - { prop: leaves, at: [3, 3.4] }
      - { prop: leaves, at: [9.4, 6.4], flipped: true }
      - { prop: leaves, at: [15.4, 3] }
      - { prop: leaves, at: [16.6, 9.6] }
      - { prop: rubble_small, at: [1.6, 10.6] }
    obstacles: [{ kind: water, rect: [7, 0, 4.6, 4.4] }, { kind: water, rect: [7, 7.6, 4.6, 4.4] }]
    zones: [{ rect: [7, 4.4, 4.6, 3.2], tags: [chokepoint] }]
  - id: inn
    name: the inn
    floor: tatami
    wall: shoji
    ambient: "#4c5088"
    ambience: shrine
    props:
      - { prop: scroll, at: [10, 0] }
      - { prop: tea_table, at: [10, 2], footprint: [1.4, 0.6] }
      - { prop: tea_table, at: [17.6, 10.8], footprint: [1.4, 0.6], flipped: true }
      - { prop: sake_cask, at: [0.9, 1], solid: true }
      - { prop: bamboo, at: [19.2, 1], solid: true }
      - { prop: lamp_post, at: [1.4, 10.8] }
      - { prop: lamp_post, at: [19, 7] }
    zones: [{ circle: [5, 6, 1.4], hazard: caltrops }, { circle: [14.6, 8, 1.4], hazard: caltrops }]
    fixtures: [{ kind: brazier, at: [12.6, 3.6], hazard: embers }]
    doors: [{ at: [3, 0] }, { at: [17, 0] }]
  - id: audience-hall
    name: the audience hall
    floor: planks
    floor_colour: "#7c4840"
    wall: shoji
    ambient: "#64587c"
    ambience: shrine
    props:
      - { prop: scroll, at: [10, 0] }
      - { prop: scroll, at: [13, 0] }
      - { prop: scroll, at: [16, 0] }
      - { prop: war_flag, at: [7, 1], solid: true }
      - { prop: war_flag, at: [19, 1.2], solid: true }
      - { prop: tea_table, at: [13, 1.2], footprint: [1.4, 0.6] }
      - { prop: stone_lantern, at: [1, 6], solid: true }
      - { prop: stone_lantern, at: [19, 6], solid: true }
      - { prop: stone_lantern, at: [1, 11.2], solid: true }
      - { prop: stone_lantern, at: [19, 11.2], solid: true }
      - { prop: leaves, at: [3.6, 2] }
    zones: [{ rect: [9, 0, 8, 3], tags: [elevated] }]
    doors: [{ at: [3, 0] }]
  - id: hot-spring
    name: the hot spring
    floor: flagstones
    floor_colour: "#948c84"
    wall: cliff
    wall_colour: "#78747c"
    ambient: "#8c7c94"
    ambience: shrine
    props:
      - { prop: maple, at: [3, 1.2], solid: true }
      - { prop: pine, at: [12.4, 1], solid: true }
      - { prop: stone_lantern, at: [6.6, 1.4], solid: true }
      - { prop: stone_lantern, at: [14, 11.2], solid: true }
      - { prop: tea_table, at: [9.6, 1.4], footprint: [1.4, 0.6] }
      - { prop: sake_cask, at: [10.9, 1.1], solid: true }
      - { prop: boulder, at: [19, 11], solid: true }
      - { prop: bamboo, at: [19.2, 1.2], solid: true }
      - { prop: leaves, at: [4, 2.8] }
      - { prop: leaves, at: [10, 10], flipped: true }
    obstacles: [{ kind: water, rect: [2.2, 3.6, 4, 5.6] }, { kind: water, rect: [13.8, 3.6, 4, 5.6] }]
    doors: [{ at: [16.6, 0] }]
  - id: mountain-pass
    name: the mountain pass
    floor: dirt
    floor_colour: "#84808c"
    wall: cliff
    ambient: "#7080ac"
    ambience: shrine
    props:
      - { prop: torii, at: [10, 1] }
      - { prop: pine, at: [1.2, 1.2], solid: true }
      - { prop: pine, at: [6.4, 0.9], solid: true, flipped: true }
      - { prop: pine, at: [19, 1.4], solid: true }
      - { prop: stone_lantern, at: [7.8, 1.4], solid: true }
      - { prop: stone_lantern, at: [12.2, 1.4], solid: true }
      - { prop: war_flag, at: [14, 1], solid: true }
      - { prop: boulder, at: [1, 8], solid: true }
      - { prop: rubble_small, at: [8, 8.8] }
      - { prop: leaves, at: [11, 4] }
    obstacles:
      - { kind: pit, rect: [0, 10, 20, 2] }
      - { kind: pit, rect: [2.4, 7, 3, 3] }
      - { kind: pit, rect: [13.4, 2.6, 2.8, 3.2] }
    doors: [{ at: [17, 0] }]
  - id: bamboo-grove
    name: the bamboo grove
    floor: grass
    wall: forest
    wall_colour: "#5c8468"
    ambient: "#6c94a0"
    ambience: shrine
    props:
      - { prop: bamboo, at: [1, 1], solid: true }
      - { prop: bamboo, at: [2.2, 0.8], solid: true, flipped: true }
      - { prop: bamboo, at: [7, 0.9], solid: true }
      - { prop: bamboo, at: [12.6, 0.8], solid: true, flipped: true }
      - { prop: bamboo, at: [19.1, 1.2], solid: true }
      - { prop: bamboo, at: [5.6, 4], solid: true }
      - { prop: bamboo, at: [14.4, 3.6], solid: true, flipped: true }
      - { prop: bamboo, at: [0.8, 9], solid: true }
      - { prop: bamboo, at: [19.2, 8], solid: true, flipped: true }
      - { prop: boulder, at: [5.4, 7.6], solid: true }
      - { prop: boulder, at: [14.6, 7.2], solid: true, flipped: true }
      - { prop: stone_lantern, at: [10, 1.2], solid: true }
      - { prop: leaves, at: [9, 7] }
      - { prop: grass, at: [3, 10.8] }
    zones: [{ rect: [8, 9.6, 4, 1.6], hazard: caltrops }, { circle: [17, 10, 1.8], tags: [obscured] }]
    doors: [{ at: [16.6, 0] }]
  - id: forge
    name: the swordsmith's
    floor: dirt
    floor_colour: "#786860"
    wall: shoji
    ambient: "#805c60"
    ambience: shrine
    props:
      - { prop: scroll, at: [10, 0] }
      - { prop: trough, at: [7, 1.2], footprint: [1.4, 0.6] }
      - { prop: brazier, at: [12.6, 1.2], solid: true }
      - { prop: brazier, at: [1, 11], solid: true }
      - { prop: sake_cask, at: [0.9, 1], solid: true }
      - { prop: crate, at: [19, 11.2], solid: true }
      - { prop: war_flag, at: [19, 1.2], solid: true }
      - { prop: rubble_small, at: [13, 10.8] }
    zones: [{ rect: [4, 3.6, 2, 5.6], hazard: embers }, { rect: [14, 3.6, 2, 5.6], hazard: embers }]
    fixtures: [{ kind: brazier, at: [10, 10], hazard: embers }]
    doors: [{ at: [3, 0] }, { at: [17, 0] }]
