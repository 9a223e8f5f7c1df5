rooms:
  - id: lamp-room
    name: the lamp room
    floor: planks
    floor_colour: "#7c6a60"
    props:
      - { prop: gate_sky, at: [10, 0] }
      - { prop: gate_arch, at: [10, 0] }
      - { prop: torch, at: [5.4, 0] }
      - { prop: torch, at: [7.6, 0] }
      - { prop: torch, at: [12.4, 0] }
      - { prop: torch, at: [14.6, 0] }
      - { prop: brazier, at: [10, 1.2], solid: true }
      - { prop: lamp_post, at: [6.5, 1] }
      - { prop: lamp_post, at: [13.5, 1] }
      - { prop: lamp_post, at: [4, 11] }
      - { prop: lamp_post, at: [16, 11] }
      - { prop: barrel, at: [0.8, 4.4], solid: true }
      - { prop: barrel, at: [19.2, 6], solid: true }
      - { prop: barrel, at: [19.1, 7], solid: true }
      - { prop: crate, at: [0.9, 11.2], solid: true }
      - { prop: crate, at: [19, 11.2], solid: true }
      - { prop: ivy, at: [0.8, 0] }
      - { prop: ivy, at: [19.2, 0] }
      - { prop: braided_rug, at: [10, 6.4] }
      - { prop: bunk, at: [1.4, 8.4], footprint: [1.5, 0.6] }
      - { prop: long_table, at: [10, 11.3], footprint: [2, 0.6] }
    doors: [{ at: [3, 0] }, { at: [17, 0] }]

  - id: kitchen
    name: the kitchen
    floor: cobbles
    floor_colour: "#8a7870"
    wall_colour: "#86706c"
    ambient: "#584468"
    props:
      - { prop: gate_arch, at: [11, 0] }
      - { prop: torch, at: [6, 0] }
      - { prop: torch, at: [16, 0] }
      - { prop: banner, at: [18.2, 0] }
      - { prop: barrel, at: [7.4, 0.8], solid: true }
      - { prop: barrel, at: [8.2, 0.9], solid: true }
      - { prop: crate, at: [14, 0.9], solid: true }
      - { prop: crate, at: [19, 1], solid: true }
      - { prop: barrel, at: [19.1, 2.1], solid: true }
      - { prop: barrel, at: [0.8, 10.2], solid: true }
      - { prop: crate, at: [0.9, 11.3], solid: true }
      - { prop: bones, at: [13, 2.2] }
      - { prop: bones, at: [17, 9.8], flipped: true }
      - { prop: bones, at: [17.8, 10.6] }
      - { prop: bones, at: [4, 3] }
      - { prop: rubble_small, at: [9, 11] }
      - { prop: cauldron, at: [11, 1.6], footprint: [1.2, 0.6] }
      - { prop: long_table, at: [5.2, 11.3], footprint: [2, 0.6] }
      - { prop: cheeses, at: [15.2, 1], solid: true }
      - { prop: sacks, at: [17.6, 1.1], solid: true }
      - { prop: wine_tun, at: [1, 4], solid: true }
    zones: [{ circle: [13.5, 9.5, 1.5], tags: [slick] }, { rect: [17.2, 3, 2.8, 6], hazard: coals }]
    fixtures: [{ kind: brazier, at: [6, 9], hazard: coals }, { kind: brazier, at: [16, 4], hazard: coals }]
    doors: [{ at: [3, 0] }]

  - id: gallery
    name: the long gallery
    props:
      - { prop: banner, at: [4, 0] }
      - { prop: banner, at: [8, 0] }
      - { prop: banner, at: [12, 0] }
      - { prop: torch, at: [2, 0] }
      - { prop: torch, at: [6, 0] }
      - { prop: torch, at: [10, 0] }
      - { prop: torch, at: [14, 0] }
      - { prop: torch, at: [19, 0] }
      - { prop: pillar, at: [6.5, 3], solid: true }
      - { prop: pillar_broken, at: [6.5, 9.5], solid: true }
      - { prop: rubble_small, at: [7.6, 10] }
      - { prop: brazier, at: [19.1, 6], solid: true }
      - { prop: crate, at: [19, 11.3], solid: true }
      - { prop: barrel, at: [0.8, 1], solid: true }
      - { prop: rubble, at: [1.3, 11.2] }
      - { prop: bones, at: [4, 4] }
      - { prop: grass, at: [9, 0.6] }
      - { prop: bearskin, at: [9.5, 6.2] }
      - { prop: weapon_rack, at: [12, 1], footprint: [1.5, 0.6] }
      - { prop: weapon_rack, at: [4, 1], footprint: [1.5, 0.6] }
    zones: [{ rect: [15, 0, 5, 12], tags: [elevated] }]
    doors: [{ at: [16.8, 0] }]

  - id: terrace
    name: the terrace
    tags: [open]
    floor_colour: "#8c90a8"
    ambient: "#4a62a0"
    props:
      - { prop: gate_sky_starry, at: [6.5, 0] }
      - { prop: gate_arch, at: [6.5, 0] }
      - { prop: gate_sky, at: [12.5, 0] }
      - { prop: gate_arch, at: [12.5, 0] }
      - { prop: torch, at: [9.5, 0] }
      - { prop: torch, at: [3.6, 0] }
      - { prop: torch, at: [15.2, 0] }
      - { prop: ivy, at: [0.8, 0] }
      - { prop: ivy, at: [1.6, 0] }
      - { prop: ivy, at: [2.4, 0] }
      - { prop: ivy, at: [19, 0] }
      - { prop: pillar, at: [0.9, 3], solid: true }
      - { prop: pillar, at: [19.1, 3], solid: true }
      - { prop: brazier, at: [1, 9], solid: true }
      - { prop: brazier, at: [19, 9], solid: true }
      - { prop: grass, at: [4.4, 0.6] }
      - { prop: grass, at: [9, 0.7] }
      - { prop: grass, at: [3, 11] }
      - { prop: grass, at: [15.5, 11.2] }
    obstacles: [{ kind: pit, rect: [3, 2.6, 2.6, 7.8] }, { kind: pit, rect: [14.4, 2.6, 2.6, 7.8] }]
    doors: [{ at: [17.2, 0] }]

  - id: throne-room
    name: the warden's office
    floor_colour: "#726c8a"
    ambient: "#4c3c70"
    props:
      - { prop: gate_sky, at: [12, 0] }
      - { prop: portcullis, at: [12, 0] }
      - { prop: gate_arch, at: [12, 0] }
      - { prop: banner, at: [9.4, 0] }
      - { prop: banner, at: [14.6, 0] }
      - { prop: banner, at: [5.6, 0] }
      - { prop: banner, at: [18.4, 0] }
      - { prop: torch, at: [7.4, 0] }
      - { prop: torch, at: [16.6, 0] }
      - { prop: torch, at: [1, 0] }
      - { prop: brazier, at: [10, 1.2], solid: true }
      - { prop: brazier, at: [14, 1.2], solid: true }
      - { prop: chest, at: [19, 1.2], solid: true, flipped: true }
      - { prop: pillar_broken, at: [1, 11], solid: true }
      - { prop: pillar_broken, at: [19, 11], solid: true, flipped: true }
      - { prop: brazier, at: [0.9, 6], solid: true }
      - { prop: brazier, at: [19.1, 6], solid: true }
      - { prop: bones, at: [16, 2.4] }
      - { prop: bones, at: [7, 10.6], flipped: true }
      - { prop: throne, at: [12, 1.2], solid: true }
      - { prop: carpet, at: [9, 7] }
      - { prop: long_table, at: [6.4, 1.2], footprint: [2, 0.6] }
    zones: [{ rect: [9, 0, 6, 3], tags: [elevated] }]
    doors: [{ at: [3, 0], to: stairhead }]

  - id: stairhead
    name: the stairhead
    props:
      - { prop: torch, at: [5.4, 0] }
      - { prop: torch, at: [14.6, 0] }
      - { prop: banner, at: [8.4, 0] }
      - { prop: banner, at: [11.6, 0] }
      - { prop: ivy, at: [0.9, 0] }
      - { prop: pillar, at: [10, 1.2], solid: true }
      - { prop: brazier, at: [1, 7], solid: true }
      - { prop: brazier, at: [19, 7], solid: true }
      - { prop: rubble, at: [6, 8.4] }
      - { prop: rubble_small, at: [14, 8.2] }
      - { prop: crate, at: [19, 11.2], solid: true }
    doors: [{ at: [17, 0], to: throne-room }, { at: [3, 0] }]
