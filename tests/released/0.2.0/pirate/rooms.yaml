templates:
  below: &below { floor: planks, wall: timber, ambient: "#6878a4", ambience: sea }

rooms:
  - id: tide-flats
    name: the tide flats
    tags: [open]
    floor: sand
    wall: cliff
    wall_colour: "#6c8088"
    ambient: "#8ca0b4"
    ambience: sea
    props:
      - { prop: palm, at: [1.6, 1.2], solid: true }
      - { prop: palm, at: [4, 0.9], solid: true, flipped: true }
      - { prop: palm, at: [18.8, 1.4], solid: true, flipped: true }
      - { prop: wreck, at: [11, 1.2], footprint: [3, 0.8] }
      - { prop: anchor, at: [14, 1.4], solid: true }
      - { prop: chest, at: [6.6, 1], solid: true }
      - { prop: barrel, at: [8.4, 0.9], solid: true }
      - { prop: coral, at: [1.2, 9] }
      - { prop: coral, at: [18.8, 9.6], flipped: true }
      - { prop: coral, at: [16, 1] }
      - { prop: rubble_small, at: [5, 8.6] }
      - { prop: bones, at: [2.6, 3] }
    obstacles: [{ kind: water, rect: [0, 10.6, 20, 1.4] }]
    zones: [{ rect: [0, 8.8, 20, 1.8], tags: [slick], hazard: breaker, spares: enemies }, { circle: [9, 5, 1.5], tags: [slick] }]
  - id: main-deck
    name: the main deck
    floor: planks
    wall: bulwark
    ambient: "#7c88ac"
    ambience: sea
    props:
      - { prop: mast, at: [10, 2.4], solid: true }
      - { prop: cannon, at: [3, 1], footprint: [1.4, 0.7] }
      - { prop: cannon, at: [6.6, 1], footprint: [1.4, 0.7] }
      - { prop: cannon, at: [13.6, 1], footprint: [1.4, 0.7], flipped: true }
      - { prop: cannonballs, at: [4.8, 0.9] }
      - { prop: rope_coil, at: [11.2, 3] }
      - { prop: rope_coil, at: [2.4, 11] }
      - { prop: barrel, at: [0.8, 10.8], solid: true }
      - { prop: barrel, at: [19.1, 10.2], solid: true }
      - { prop: crate, at: [19, 11.3], solid: true }
      - { prop: anchor, at: [0.9, 4], solid: true }
      - { prop: lamp_post, at: [8.2, 0.8] }
      - { prop: lamp_post, at: [19, 4] }
    zones:
      - { circle: [6, 7.6, 2.4], tags: [slick] }
      - { circle: [10.5, 6.6, 2.6], tags: [slick] }
      - { circle: [14.6, 8.4, 2.2], tags: [slick] }
    doors: [{ at: [17, 0] }]
  - <<: *below
    id: hold
    name: the hold
    tags: [cramped]
    props:
      - { prop: porthole, at: [4, 0] }
      - { prop: porthole, at: [11, 0] }
      - { prop: crate, at: [0.9, 1], solid: true }
      - { prop: barrel, at: [1.9, 0.8], solid: true }
      - { prop: crate, at: [8.5, 4], solid: true }
      - { prop: barrel, at: [9.4, 4.2], solid: true }
      - { prop: chest, at: [12.6, 0.9], solid: true }
      - { prop: crate, at: [19, 11.2], solid: true }
      - { prop: barrel, at: [0.8, 11.2], solid: true }
      - { prop: rope_coil, at: [5.6, 10.6] }
      - { prop: lamp_post, at: [13, 11] }
    zones: [{ circle: [7, 8.5, 2], tags: [slick] }]
    fixtures: [{ kind: lever, at: [15, 10.8] }]
    doors: [{ at: [17.4, 0], to: gun-deck, locked: true }]
  - <<: *below
    id: gun-deck
    name: the gun deck
    props:
      - { prop: porthole, at: [6, 0] }
      - { prop: porthole, at: [10, 0] }
      - { prop: porthole, at: [14, 0] }
      - { prop: cannon, at: [6, 1.1], footprint: [1.4, 0.7] }
      - { prop: cannon, at: [10, 1.1], footprint: [1.4, 0.7] }
      - { prop: cannon, at: [14, 1.1], footprint: [1.4, 0.7] }
      - { prop: cannon, at: [4, 11.2], footprint: [1.4, 0.7], flipped: true }
      - { prop: cannon, at: [16, 11.2], footprint: [1.4, 0.7], flipped: true }
      - { prop: cannonballs, at: [8, 1] }
      - { prop: cannonballs, at: [5.8, 11.2] }
      - { prop: barrel, at: [19.1, 6], solid: true }
      - { prop: lamp_post, at: [1, 7] }
    fixtures: [{ kind: lever, at: [10, 10.8] }]
    doors: [{ at: [2.6, 0], to: hold }, { at: [17.4, 0], to: galley, locked: true }]
  - <<: *below
    id: galley
    name: the galley
    props:
      - { prop: porthole, at: [6, 0] }
      - { prop: porthole, at: [14, 0] }
      - { prop: barrel, at: [7.6, 0.8], solid: true }
      - { prop: barrel, at: [8.5, 0.9], solid: true }
      - { prop: crate, at: [12, 0.9], solid: true }
      - { prop: barrel, at: [0.8, 11.2], solid: true }
      - { prop: crate, at: [19, 11.2], solid: true }
      - { prop: bones, at: [16, 9.6] }
      - { prop: coral, at: [17.6, 11] }
    zones: [{ circle: [13, 6, 2], tags: [slick] }]
    fixtures: [{ kind: lever, at: [6, 10.8] }, { kind: brazier, at: [9, 6], hazard: pitch }]
    doors: [{ at: [2.6, 0], to: gun-deck }, { at: [17.4, 0], to: chart-room, locked: true }]
  - <<: *below
    id: chart-room
    name: the chart room
    tags: [no_pursuit]
    props:
      - { prop: porthole, at: [7, 0] }
      - { prop: porthole, at: [15, 0] }
      - { prop: black_flag, at: [11, 0] }
      - { prop: chest, at: [11, 1.2], solid: true }
      - { prop: chest, at: [18.8, 1.2], solid: true, flipped: true }
      - { prop: barrel, at: [19.1, 11], solid: true }
      - { prop: rope_coil, at: [3, 10.6] }
      - { prop: lamp_post, at: [10, 9] }
    doors: [{ at: [2.6, 0], to: galley }]
  - id: quarterdeck
    name: the quarterdeck
    floor: planks
    floor_colour: "#806858"
    wall: bulwark
    ambient: "#4c5890"
    ambience: sea
    props:
      - { prop: black_flag, at: [8, 0] }
      - { prop: mast, at: [6, 1.6], solid: true }
      - { prop: helm, at: [13, 1.4], solid: true }
      - { prop: cannon, at: [18.6, 3], footprint: [1.4, 0.7], flipped: true }
      - { prop: cannon, at: [18.6, 8], footprint: [1.4, 0.7], flipped: true }
      - { prop: cannonballs, at: [19, 5.4] }
      - { prop: chest, at: [15.6, 1], solid: true }
      - { prop: brazier, at: [10.4, 1.2], solid: true }
      - { prop: brazier, at: [1, 7], solid: true }
      - { prop: rope_coil, at: [7.2, 2.2] }
      - { prop: barrel, at: [0.8, 1], solid: true }
    zones: [{ rect: [0, 10, 20, 2], tags: [slick], hazard: breaker }, { circle: [8, 6.5, 1.8], tags: [slick] }]
    doors: [{ at: [3, 0] }]
