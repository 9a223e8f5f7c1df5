# The lower ward. Clutter hugs the walls, and whatever stands in the open is solid.
rooms:
  - id: cellar
    name: the cellar
    props:
      - { prop: torch, at: [3, 0] }
      - { prop: torch, at: [10, 0] }
      - { prop: torch, at: [17, 0] }
      - { prop: gate_sky, at: [6, 0] }
      - { prop: portcullis, at: [6, 0] }
      - { prop: gate_arch, at: [6, 0] }
      - { prop: ivy, at: [12.4, 0] }
      - { prop: ivy, at: [13.2, 0] }
      - { prop: ivy, at: [19, 0] }
      - { prop: barrel, at: [0.8, 1], solid: true }
      - { prop: barrel, at: [1.6, 0.8], solid: true }
      - { prop: barrel, at: [1, 2.1], solid: true }
      - { prop: crate, at: [13.6, 0.9], solid: true }
      - { prop: crate, at: [14.6, 0.8], solid: true }
      - { prop: barrel, at: [15.5, 0.9], solid: true }
      - { prop: wine_tun, at: [9, 1], solid: true }
      - { prop: pillar_broken, at: [1.4, 4.6], solid: true }
      - { prop: brazier, at: [1, 8], solid: true }
      - { prop: crate, at: [1, 11.3], solid: true }
      - { prop: barrel, at: [2, 11.5], solid: true }
      - { prop: rubble, at: [18.4, 0.9] }
      - { prop: rubble_small, at: [16.5, 11] }
      - { prop: bones, at: [15, 4] }
      - { prop: bones, at: [6, 10.2], flipped: true }
      - { prop: grass, at: [4.5, 0.6] }
      - { prop: grass, at: [11.3, 0.7] }
      - { prop: wine_tun, at: [10.5, 1], solid: true }
      - { prop: cheeses, at: [16.8, 1.6], solid: true }
      - { prop: cheeses, at: [19, 8.6], solid: true }
      - { prop: sacks, at: [3, 1.2], solid: true }
      - { prop: sacks, at: [3.2, 11.4], solid: true }
      - { prop: straw, at: [15, 3] }
      - { prop: straw, at: [5, 9.6], flipped: true }
      - { prop: brazier, at: [19, 3.6], solid: true }
    obstacles: [{ kind: water, rect: [8, 10.4, 7, 1.6] }]

  - id: yard
    name: the drill yard
    tags: [open]
    ambient: "#56639a"
    props: &yard-props
      - { prop: gate_sky, at: [10, 0] }
      - { prop: portcullis, at: [10, 0] }
      - { prop: gate_arch, at: [10, 0] }
      - { prop: torch, at: [7.6, 0] }
      - { prop: torch, at: [12.4, 0] }
      - { prop: banner, at: [5.4, 0] }
      - { prop: banner, at: [14.6, 0] }
      - { prop: ivy, at: [1.4, 0] }
      - { prop: ivy, at: [3.2, 0] }
      - { prop: ivy, at: [19, 0] }
      - { prop: brazier, at: [1.2, 6.5], solid: true }
      - { prop: brazier, at: [18.8, 6.5], solid: true }
      - { prop: crate, at: [0.9, 1], solid: true }
      - { prop: barrel, at: [1.9, 0.8], solid: true }
      - { prop: barrel, at: [19, 11.2], solid: true }
      - { prop: crate, at: [18, 11.4], solid: true }
      - { prop: grass, at: [4, 0.7] }
      - { prop: grass, at: [13.6, 0.6] }
      - { prop: grass, at: [2.6, 10.8] }
      - { prop: rubble_small, at: [5, 11.2] }
      - { prop: weapon_rack, at: [4, 1.2], footprint: [1.5, 0.6] }
      - { prop: weapon_rack, at: [14.4, 1.2], footprint: [1.5, 0.6] }
      - { prop: straw, at: [16, 9.6] }
      - { prop: sacks, at: [1.2, 11.2], solid: true }

  - id: training-room
    name: the training room
    floor: planks
    ambient: "#56639a"
    props: *yard-props
    doors: [{ at: [17, 0] }]

  - id: stables
    name: the stables
    floor: cobbles
    props:
      - { prop: gate_sky, at: [10, 0] }
      - { prop: gate_arch, at: [10, 0] }
      - { prop: door_shut, at: [4, 0] }
      - { prop: door_shut, at: [16, 0] }
      - { prop: trough, at: [6.6, 1.1], footprint: [1.4, 0.6] }
      - { prop: trough, at: [13.4, 1.1], footprint: [1.4, 0.6] }
      - { prop: sacks, at: [1.2, 1.1], solid: true }
      - { prop: sacks, at: [18.8, 11.3], solid: true }
      - { prop: wagon_wheel, at: [18.6, 1], solid: true }
      - { prop: barrel, at: [0.8, 11.2], solid: true }
      - { prop: crate, at: [1.8, 11.4], solid: true }
      - { prop: lamp_post, at: [1, 6], solid: true }
      - { prop: lamp_post, at: [19, 6], solid: true }
      - { prop: straw, at: [4, 1.6] }
      - { prop: straw, at: [16, 1.8], flipped: true }
      - { prop: straw, at: [17, 9] }
      - { prop: straw, at: [7, 9.6], flipped: true }
      - { prop: straw, at: [12, 5] }

  - id: lodge
    name: the porter's lodge
    props:
      - { prop: gate_sky, at: [13, 0] }
      - { prop: portcullis, at: [13, 0] }
      - { prop: gate_arch, at: [13, 0] }
      - { prop: torch, at: [10.6, 0] }
      - { prop: torch, at: [15.4, 0] }
      - { prop: torch, at: [2, 0] }
      - { prop: banner, at: [7.8, 0] }
      - { prop: banner, at: [17.8, 0] }
      - { prop: ivy, at: [6.2, 0] }
      - { prop: rubble, at: [8.4, 1] }
      - { prop: pillar_broken, at: [3.4, 4], solid: true }
      - { prop: brazier, at: [18.8, 7], solid: true }
      - { prop: brazier, at: [1.1, 8.4], solid: true }
      - { prop: barrel, at: [19, 1], solid: true }
      - { prop: barrel, at: [18.2, 0.8], solid: true }
      - { prop: crate, at: [19, 11.2], solid: true }
      - { prop: bones, at: [16, 3] }
      - { prop: bones, at: [16.8, 3.8], flipped: true }
      - { prop: bones, at: [7, 10.4] }
      - { prop: rubble_small, at: [4.6, 4.8] }
      - { prop: rubble_small, at: [13, 11] }
      - { prop: grass, at: [9.8, 0.6] }
      - { prop: long_table, at: [15.6, 11.2], footprint: [2, 0.6] }
      - { prop: weapon_rack, at: [6.6, 1], footprint: [1.5, 0.6] }
      - { prop: straw, at: [17, 4.4] }
      - { prop: sacks, at: [1.2, 11.3], solid: true }
    doors: [{ at: [4.4, 0] }]

  - id: chapel
    name: the chapel
    floor_colour: "#8a8aa0"
    ambient: "#4a4f8a"
    props:
      - { prop: gate_sky, at: [10, 0] }
      - { prop: gate_arch, at: [10, 0] }
      - { prop: banner, at: [7.4, 0] }
      - { prop: banner, at: [12.6, 0] }
      - { prop: torch, at: [5.4, 0] }
      - { prop: torch, at: [14.6, 0] }
      - { prop: torch, at: [18.4, 0] }
      - { prop: ivy, at: [16.6, 0] }
      - { prop: pillar, at: [4, 1.6], solid: true }
      - { prop: pillar, at: [16, 1.6], solid: true }
      - { prop: pillar_broken, at: [6, 11], solid: true }
      - { prop: pillar_broken, at: [14, 11], solid: true, flipped: true }
      - { prop: brazier, at: [19, 4], solid: true }
      - { prop: brazier, at: [19, 9], solid: true }
      - { prop: chest, at: [19, 6.5], solid: true }
      - { prop: rubble_small, at: [7.2, 11.2] }
      - { prop: rubble, at: [1.2, 11.2] }
      - { prop: grass, at: [8.2, 0.6] }
      - { prop: altar_cloth, at: [13.6, 6.4] }
      - { prop: pew, at: [7, 2], footprint: [1.5, 0.6] }
      - { prop: pew, at: [13, 2], footprint: [1.5, 0.6] }
      - { prop: pew, at: [8.6, 11], footprint: [1.5, 0.6] }
      - { prop: pew, at: [11.4, 11], footprint: [1.5, 0.6] }
    doors: [{ at: [2, 0] }]

  - id: toll-hall
    name: the toll hall
    floor: planks
    floor_colour: "#86705c"
    props:
      - { prop: torch, at: [2, 0] }
      - { prop: torch, at: [7.6, 0] }
      - { prop: torch, at: [12.4, 0] }
      - { prop: torch, at: [18, 0] }
      - { prop: banner, at: [5, 0] }
      - { prop: banner, at: [15, 0] }
      - { prop: ivy, at: [19.2, 0] }
      - { prop: chest, at: [16.4, 1], solid: true }
      - { prop: chest, at: [17.7, 0.9], solid: true, flipped: true }
      - { prop: crate, at: [15.2, 0.9], solid: true }
      - { prop: barrel, at: [18.9, 0.8], solid: true }
      - { prop: crate, at: [0.9, 1], solid: true }
      - { prop: barrel, at: [0.8, 2.1], solid: true }
      - { prop: barrel, at: [19.1, 10.2], solid: true }
      - { prop: crate, at: [19, 11.3], solid: true }
      - { prop: barrel, at: [18, 11.4], solid: true }
      - { prop: wagon_wheel, at: [1, 11], solid: true }
      - { prop: bones, at: [6, 10.6] }
      - { prop: long_table, at: [5.4, 1.3], footprint: [2, 0.6] }
      - { prop: sacks, at: [14, 1.1], solid: true }
      - { prop: sacks, at: [16.6, 11.4], solid: true }
      - { prop: cheeses, at: [2.2, 1], solid: true }
      - { prop: straw, at: [4, 10] }
      - { prop: long_table, at: [7, 11.3], footprint: [2, 0.6] }
    obstacles: [{ kind: pit, rect: [4.4, 2, 2, 7] }, { kind: pit, rect: [13.6, 2, 2, 7] }] # for those who will not pay
    fixtures: [{ kind: brazier, at: [8, 8.6], hazard: coals }, { kind: brazier, at: [12, 9.5], hazard: coals }]
    doors: [{ at: [10, 0] }]

  - id: bridge
    name: the bridge hall
    props:
      - { prop: gate_sky, at: [8, 0] }
      - { prop: portcullis, at: [8, 0] }
      - { prop: gate_arch, at: [8, 0] }
      - { prop: torch, at: [1.6, 0] }
      - { prop: torch, at: [5.8, 0] }
      - { prop: torch, at: [10.2, 0] }
      - { prop: torch, at: [16.4, 0] }
      - { prop: banner, at: [11.6, 0] }
      - { prop: banner, at: [15.4, 0] }
      - { prop: ivy, at: [3, 0] }
      - { prop: ivy, at: [4.6, 0] }
      - { prop: rubble, at: [4, 0.9] }
      - { prop: crate, at: [0.9, 1], solid: true }
      - { prop: barrel, at: [1.8, 0.9], solid: true }
      - { prop: barrel, at: [1.2, 2], solid: true }
      - { prop: pillar_broken, at: [2.4, 4], solid: true }
      - { prop: brazier, at: [1.1, 7], solid: true }
      - { prop: brazier, at: [19.1, 7], solid: true }
      - { prop: bones, at: [3, 6.4] }
      - { prop: bones, at: [18.6, 8.6] }
      - { prop: grass, at: [6.4, 0.6] }
      - { prop: rubble_small, at: [6, 11] }
    obstacles: [{ kind: water, rect: [12.5, 0, 2.5, 5] }, { kind: water, rect: [12.5, 7, 2.5, 5] }]
    zones: [{ rect: [12, 5, 3.5, 2], tags: [chokepoint] }, { circle: [9.5, 9.5, 1.3], tags: [slick] }]
    doors: [{ at: [18.2, 0] }]
