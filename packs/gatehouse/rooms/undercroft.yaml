# The undercroft, and the four rooms of the escape.
rooms:
  - id: cistern
    name: the cistern
    floor: cobbles
    floor_colour: "#62807c"
    wall_colour: "#5e7478"
    ambient: "#34587a"
    props:
      - { prop: portcullis, at: [9.5, 0] }
      - { prop: gate_arch, at: [9.5, 0] }
      - { prop: torch, at: [3, 0] }
      - { prop: torch, at: [14.6, 0] }
      - { prop: ivy, at: [1, 0] }
      - { prop: ivy, at: [5.2, 0] }
      - { prop: ivy, at: [6, 0] }
      - { prop: ivy, at: [13, 0] }
      - { prop: ivy, at: [19.2, 0] }
      - { prop: pillar, at: [6.6, 1.4], solid: true }
      - { prop: pillar, at: [12.4, 1.4], solid: true }
      - { prop: pillar_broken, at: [14.5, 10.8], solid: true }
      - { prop: lamp_post, at: [4.4, 10.6] }
      - { prop: brazier, at: [19, 11], solid: true }
      - { prop: rubble, at: [1.2, 1] }
      - { prop: bones, at: [16.5, 9] }
      - { prop: grass, at: [4, 0.7] }
      - { prop: grass, at: [13.2, 10.8] }
    obstacles: [{ kind: water, rect: [7.5, 0, 4, 3] }, { kind: water, rect: [6, 9.5, 7, 2.5] }, { kind: water, rect: [18, 2.4, 2, 7.2] }]
    zones: [{ circle: [9.5, 7.6, 1.6], tags: [slick] }, { circle: [15.5, 6, 2.4], tags: [obscured] }]
    doors: [{ at: [17, 0] }]

  - id: granary
    name: the granary
    size: [26, 16]
    floor: planks
    floor_colour: "#94805c"
    ambient: "#4c4c74"
    props:
      - { prop: torch, at: [2, 0] }
      - { prop: torch, at: [7.5, 0] }
      - { prop: torch, at: [13, 0] }
      - { prop: torch, at: [18.5, 0] }
      - { prop: torch, at: [24, 0] }
      - { prop: door_shut, at: [4.6, 0] }
      - { prop: door_open, at: [21.2, 0] }
      - { prop: ivy, at: [10, 0] }
      - { prop: banner, at: [15.8, 0] }
      - { prop: crate, at: [0.9, 1], solid: true }
      - { prop: barrel, at: [1.9, 0.8], solid: true }
      - { prop: barrel, at: [9.5, 0.8], solid: true }
      - { prop: crate, at: [10.5, 0.9], solid: true }
      - { prop: barrel, at: [11.5, 0.8], solid: true }
      - { prop: crate, at: [25, 1], solid: true }
      - { prop: crate, at: [0.9, 15.2], solid: true }
      - { prop: barrel, at: [25.1, 15.2], solid: true }
      - { prop: wagon_wheel, at: [24, 15.3] }
      - { prop: bones, at: [12, 8] }
      - { prop: bones, at: [19, 13] }
      - { prop: sacks, at: [6.5, 1], solid: true }
      - { prop: sacks, at: [14.4, 1], solid: true }
      - { prop: sacks, at: [17, 1.1], solid: true }
      - { prop: sacks, at: [2.4, 15.3], solid: true }
      - { prop: sacks, at: [25, 8], solid: true }
      - { prop: straw, at: [10, 3] }
      - { prop: straw, at: [4, 12] }
      - { prop: straw, at: [16, 10], flipped: true }
      - { prop: straw, at: [21, 3] }
      - { prop: straw, at: [11, 13.5] }
    fixtures:
      - { kind: brazier, at: [7, 5], hazard: coals }
      - { kind: brazier, at: [7, 11], hazard: coals }
      - { kind: brazier, at: [13, 8], hazard: coals }
      - { kind: brazier, at: [19, 5], hazard: coals }

  - id: barracks
    name: the barracks
    floor: planks
    props:
      - { prop: torch, at: [4, 0] }
      - { prop: torch, at: [9, 0] }
      - { prop: torch, at: [14.6, 0] }
      - { prop: banner, at: [6.5, 0] }
      - { prop: banner, at: [11.8, 0] }
      - { prop: door_shut, at: [1.8, 0] }
      - { prop: bunk, at: [6.4, 1], footprint: [1.5, 0.6] }
      - { prop: chest, at: [8, 1], footprint: [1.2, 0.6] }
      - { prop: bunk, at: [9.6, 1], footprint: [1.5, 0.6] }
      - { prop: barrel, at: [0.8, 11.2], solid: true }
      - { prop: crate, at: [1.8, 11.4], solid: true }
      - { prop: brazier, at: [19, 6], solid: true }
      - { prop: lamp_post, at: [8, 11] }
      - { prop: bunk, at: [11.4, 1], footprint: [1.5, 0.6] }
      - { prop: bunk, at: [4.4, 11.3], footprint: [1.5, 0.6] }
      - { prop: long_table, at: [10.4, 11.3], footprint: [2, 0.6] }
      - { prop: weapon_rack, at: [18.6, 11.2], footprint: [1.5, 0.6] }
    fixtures: [{ kind: lever, at: [16, 10.8] }]
    doors: [{ at: [17.4, 0], to: spike-walk, locked: true }]

  - id: spike-walk
    name: the spike walk
    size: [30, 12]
    tags: [cramped]
    props:
      - { prop: torch, at: [4.6, 0] }
      - { prop: torch, at: [10, 0] }
      - { prop: torch, at: [15.4, 0] }
      - { prop: ivy, at: [7, 0] }
      - { prop: ivy, at: [13, 0] }
      - { prop: bones, at: [6, 6.6] }
      - { prop: bones, at: [11.6, 8], flipped: true }
      - { prop: bones, at: [13.6, 9.6] }
      - { prop: rubble, at: [1.4, 11] }
      - { prop: torch, at: [20.4, 0] }
      - { prop: torch, at: [25.4, 0] }
      - { prop: bones, at: [22, 5] }
      - { prop: brazier, at: [29, 11], solid: true }
      - { prop: brazier, at: [1, 7], solid: true }
    obstacles: [{ kind: pit, rect: [7.5, 0, 5, 6.5] }]
    zones: [{ rect: [7.5, 6.5, 2, 5.5], hazard: spikes }, { rect: [10.5, 6.5, 2, 5.5], hazard: spikes }]
    doors: [{ at: [2.4, 0], to: barracks }, { at: [27.6, 0], to: armory }]

  - id: armory
    name: the armory
    tags: [no_pursuit]
    props:
      - { prop: torch, at: [4.6, 0] }
      - { prop: torch, at: [15.4, 0] }
      - { prop: banner, at: [7, 0] }
      - { prop: banner, at: [10, 0] }
      - { prop: banner, at: [13, 0] }
      - { prop: crate, at: [8.5, 0.9], solid: true }
      - { prop: chest, at: [10, 1], solid: true }
      - { prop: crate, at: [11.5, 0.9], solid: true }
      - { prop: cannon, at: [2, 11], footprint: [1.4, 0.7] }
      - { prop: barrel, at: [19, 11.2], solid: true }
      - { prop: brazier, at: [19, 7], solid: true }
      - { prop: brazier, at: [1, 7], solid: true }
      - { prop: weapon_rack, at: [6.4, 1], footprint: [1.5, 0.6] }
      - { prop: weapon_rack, at: [13.6, 1], footprint: [1.5, 0.6] }
      - { prop: weapon_rack, at: [15, 11.3], footprint: [1.5, 0.6] }
    fixtures: [{ kind: lever, at: [4.4, 10.8] }]
    doors: [{ at: [2.4, 0], to: spike-walk }, { at: [17.6, 0], to: wayside, locked: true }]

  - id: wayside
    name: the wayside shrine
    tags: [safe]
    floor: grass
    ambient: "#4a62a0"
    ambience: meadow
    props:
      - { prop: torch, at: [4.6, 0] }
      - { prop: ivy, at: [7, 0] }
      - { prop: ivy, at: [7.8, 0] }
      - { prop: ivy, at: [13, 0] }
      - { prop: ivy, at: [17, 0] }
      - { prop: pillar, at: [8.5, 3], solid: true }
      - { prop: pillar_broken, at: [13.5, 3], solid: true }
      - { prop: brazier, at: [11, 3], solid: true }
      - { prop: grave, at: [16.5, 5], solid: true }
      - { prop: rubble, at: [15, 9] }
      - { prop: lamp_post, at: [6, 8] }
      - { prop: pine, at: [18.8, 2], solid: true }
      - { prop: pine, at: [1, 10.6], solid: true }
      - { prop: pine, at: [18.6, 10.8], solid: true }
      - { prop: boulder, at: [16, 2], solid: true }
    doors: [{ at: [2.4, 0], to: armory }]
