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
    zones: [{ circle: [5, 4.4, 1.2], hazard: caltrops, spares: enemies }, { circle: [14, 9.6, 1.2], hazard: caltrops, spares: enemies }]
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
