# A room is 20 by 12 metres unless it gives a size. Props are only looks, until they are solid.
rooms:
  - id: camp
    name: the goblin camp
    floor: grass
    wall: forest
    ambient: "#7c8c94"
    ambience: meadow
    props:
      - { prop: oak, at: [1.6, 1.2], solid: true }
      - { prop: oak, at: [18.8, 1.6], solid: true, flipped: true }
      - { prop: tent, at: [12.4, 1.2], footprint: [2, 0.8] }
      - { prop: tent, at: [15.4, 1], footprint: [2, 0.8], flipped: true }
      - { prop: campfire, at: [13.6, 3.4], solid: true }
      - { prop: crate, at: [10.4, 0.9], solid: true }
      - { prop: bush, at: [4, 0.8] }
      - { prop: bush, at: [1, 11.4] }
      - { prop: bush, at: [19, 11.2], flipped: true }
      - { prop: stump, at: [5.5, 10.6], solid: true }
      - { prop: wagon_wheel, at: [8.8, 1] }
      - { prop: toadstools, at: [2.8, 2.2] }
      - { prop: toadstools, at: [17.4, 11] }
      - { prop: bones, at: [15, 4] }
      - { prop: grass, at: [7, 4] }
      - { prop: grass, at: [12, 10] }
    zones: [{ circle: [13.6, 3.6, 1.8], hazard: embers }, { circle: [8.6, 9.4, 1.8], hazard: brambles }]
    doors: [{ at: [6.4, 0] }] # with no `to`, a way out for whoever runs
  - id: barrow
    name: the barrow ring
    floor: grass
    floor_colour: "#5e7a68"
    wall: forest
    ambient: "#4c629c"
    ambience: meadow
    props:
      - { prop: standing_stone, at: [7.6, 1], solid: true }
      - { prop: standing_stone, at: [12.4, 1], solid: true, flipped: true }
      - { prop: standing_stone, at: [3.6, 2.4], solid: true, flipped: true }
      - { prop: standing_stone, at: [16.4, 2.4], solid: true }
      - { prop: standing_stone, at: [1.4, 6.5], solid: true }
      - { prop: standing_stone, at: [18.6, 6.5], solid: true, flipped: true }
      - { prop: oak, at: [0.9, 0.9], solid: true }
      - { prop: rubble, at: [10, 0.8] }
      - { prop: chest, at: [10, 1.2] }
      - { prop: toadstools, at: [4.4, 10.4] }
      - { prop: toadstools, at: [15.4, 10.6], flipped: true }
      - { prop: toadstools, at: [14, 1.4] }
      - { prop: bones, at: [6, 4] }
      - { prop: bones, at: [14, 8.6], flipped: true }
      - { prop: bush, at: [19, 11.3] }
      - { prop: bush, at: [1.2, 11.3] }
    obstacles: [{ kind: pit, rect: [4.4, 6, 1.4, 2.2] }, { kind: pit, rect: [14.2, 5, 1.4, 2.2] }] # open graves
  - id: ford
    name: the ford
    floor: grass
    wall: forest
    ambient: "#94929c"
    ambience: meadow
    props:
      - { prop: oak, at: [2, 1.2], solid: true }
      - { prop: oak, at: [13.6, 1], solid: true, flipped: true }
      - { prop: bush, at: [4.6, 0.8] }
      - { prop: bush, at: [19, 11.3] }
      - { prop: bush, at: [11.4, 11.4], flipped: true }
      - { prop: standing_stone, at: [11, 2], solid: true }
      - { prop: stump, at: [1.6, 10.4], solid: true }
      - { prop: campfire, at: [18.4, 7], solid: true }
      - { prop: bones, at: [17, 8.4] }
      - { prop: bones, at: [18.6, 5], flipped: true }
      - { prop: rubble_small, at: [7.6, 3.6] }
      - { prop: rubble_small, at: [8.8, 8.6] }
      - { prop: toadstools, at: [3.2, 2] }
      - { prop: grass, at: [6, 9] }
    obstacles: [{ kind: water, rect: [6.8, 0, 3, 3] }, { kind: water, rect: [6.8, 9, 3, 3] }]
    zones: [{ rect: [6.8, 3, 3, 6], tags: [slick] }]
    doors: [{ at: [17, 0] }]
  - id: ravine
    name: the ravine
    floor: dirt
    wall: forest
    ambient: "#6c7ca4"
    ambience: meadow
    props:
      - { prop: pine, at: [1.2, 1.2], solid: true }
      - { prop: pine, at: [7, 0.9], solid: true, flipped: true }
      - { prop: oak, at: [11.6, 1], solid: true }
      - { prop: boulder, at: [19.1, 1.4], solid: true }
      - { prop: bush, at: [4.4, 0.8] }
      - { prop: bones, at: [9, 3] }
      - { prop: grass, at: [12, 8.6] }
    obstacles:
      - { kind: pit, rect: [0, 10, 20, 2] }
      - { kind: pit, rect: [3.4, 5.6, 2.2, 4.4] }
      - { kind: pit, rect: [13.4, 3.6, 2.2, 3.4] }
    doors: [{ at: [17, 0] }]
  - id: fairy-ring
    name: the fairy ring
    floor: grass
    floor_colour: "#587474"
    wall: forest
    ambient: "#585c9c"
    ambience: meadow
    props:
      - { prop: oak, at: [1.6, 1.2], solid: true }
      - { prop: oak, at: [12.6, 1], solid: true, flipped: true }
      - { prop: stump, at: [19, 11], solid: true }
      - { prop: bush, at: [1.2, 11.3] }
      - { prop: toadstools, at: [7, 2.4] }
      - { prop: toadstools, at: [10, 1.8], flipped: true }
      - { prop: toadstools, at: [13.4, 2.8] }
      - { prop: toadstools, at: [6.6, 10] }
      - { prop: toadstools, at: [10, 10.8] }
      - { prop: toadstools, at: [13.4, 10], flipped: true }
    zones: [{ circle: [5, 6.2, 1.7], hazard: spores }, { circle: [15, 6.2, 1.7], hazard: spores }]
    doors: [{ at: [17, 0] }]
  - id: millpond
    name: the millpond
    floor: grass
    wall: forest
    ambient: "#9c90a0"
    ambience: meadow
    props:
      - { prop: oak, at: [9, 1], solid: true }
      - { prop: wagon_wheel, at: [12, 1] }
      - { prop: barrel, at: [13, 0.9], solid: true }
      - { prop: crate, at: [19, 11.2], solid: true }
      - { prop: mooring_post, at: [6.2, 3] }
      - { prop: bush, at: [1, 11.4] }
      - { prop: grass, at: [8, 9.6] }
      - { prop: grass, at: [13, 4] }
    obstacles: [{ kind: water, rect: [0, 0, 5.6, 5.4] }, { kind: water, rect: [13.6, 6.4, 3.8, 3.6] }]
    doors: [{ at: [17, 0] }]
  - id: heartwood
    name: the heart of the wood
    floor: grass
    floor_colour: "#6c7c50"
    wall: forest
    ambient: "#74849c"
    ambience: meadow
    props:
      - { prop: oak, at: [1.4, 1.2], solid: true }
      - { prop: oak, at: [6, 0.9], solid: true, flipped: true }
      - { prop: oak, at: [14, 0.9], solid: true }
      - { prop: oak, at: [18.8, 1.4], solid: true, flipped: true }
      - { prop: chest, at: [10, 1] }
      - { prop: standing_stone, at: [1.2, 7], solid: true }
      - { prop: standing_stone, at: [18.8, 7], solid: true, flipped: true }
      - { prop: toadstools, at: [8.6, 1.4] }
      - { prop: toadstools, at: [16, 10.8], flipped: true }
      - { prop: bush, at: [1.2, 11.3] }
      - { prop: bush, at: [19, 11.3] }
