rooms:
  - id: main-street
    name: Main Street
    tags: [open]
    floor: dirt
    wall: timber
    ambient: "#b88c78"
    ambience: desert
    props:
      - { prop: wanted_poster, at: [4.2, 0] }
      - { prop: wanted_poster, at: [13.6, 0] }
      - { prop: wanted_poster, at: [14.5, 0] }
      - { prop: trough, at: [6.4, 1.1], footprint: [1.5, 0.6] }
      - { prop: barrel, at: [11.6, 0.9], solid: true }
      - { prop: wagon_wheel, at: [12.6, 0.9] }
      - { prop: crate, at: [8.6, 9], solid: true }
      - { prop: barrel, at: [9.5, 9.3], solid: true }
      - { prop: cactus, at: [19.1, 4], solid: true }
      - { prop: cactus, at: [0.9, 11], solid: true, flipped: true }
      - { prop: tumbleweed, at: [4, 10.4] }
      - { prop: tumbleweed, at: [18.6, 11] }
      - { prop: cattle_skull, at: [14, 10.8] }
    zones: [{ circle: [11.6, 4.6, 1.7], hazard: lamp-oil }, { circle: [5.8, 9.2, 1.6], hazard: lamp-oil }]
    doors: [{ at: [17, 0] }]
  - id: boot-hill
    name: Boot Hill
    floor: dirt
    floor_colour: "#847468"
    wall: cliff
    ambient: "#505898"
    ambience: desert
    props:
      - { prop: dead_tree, at: [6, 1.2], solid: true }
      - { prop: dead_tree, at: [19, 6.5], solid: true, flipped: true }
      - { prop: grave, at: [1.4, 1.6], solid: true }
      - { prop: grave, at: [3.4, 1], solid: true, flipped: true }
      - { prop: grave, at: [12.6, 1], solid: true }
      - { prop: grave, at: [14.8, 1.4], solid: true, flipped: true }
      - { prop: grave, at: [17.2, 1], solid: true }
      - { prop: grave, at: [1.2, 7], solid: true }
      - { prop: grave, at: [7, 11.3], solid: true }
      - { prop: grave, at: [13, 11.3], solid: true, flipped: true }
      - { prop: lamp_post, at: [8, 1.4] }
      - { prop: cactus, at: [0.9, 11.2], solid: true }
      - { prop: cattle_skull, at: [18.4, 10.8] }
      - { prop: bones, at: [4.2, 5] }
    obstacles: [{ kind: pit, rect: [5.2, 3.2, 1.2, 2.2] }, { kind: pit, rect: [13.8, 7.4, 1.2, 2.2] }]
    zones: [{ circle: [4.5, 8, 1.4], hazard: grave-gas, spares: enemies }, { circle: [15.5, 5, 1.4], hazard: grave-gas, spares: enemies }]
    fixtures: [{ kind: brazier, at: [11.5, 5], hazard: lamp-oil }]
  - id: dry-gulch
    name: Dry Gulch
    floor: sand
    floor_colour: "#96705c"
    wall: cliff
    wall_colour: "#a86848"
    ambient: "#9c88a0"
    ambience: desert
    props:
      - { prop: cactus, at: [1.2, 1.6], solid: true }
      - { prop: cactus, at: [12, 1], solid: true, flipped: true }
      - { prop: cactus, at: [19, 10.8], solid: true }
      - { prop: dead_tree, at: [5, 1], solid: true }
      - { prop: rubble, at: [8.4, 0.9] }
      - { prop: rubble, at: [1.6, 11.2] }
      - { prop: cattle_skull, at: [6, 4] }
      - { prop: cattle_skull, at: [14.6, 10], flipped: true }
      - { prop: cattle_skull, at: [18, 3.4] }
      - { prop: bones, at: [7, 4.6] }
      - { prop: bones, at: [13.4, 10.6] }
      - { prop: wagon_wheel, at: [14, 1.1] }
      - { prop: tumbleweed, at: [3.6, 10] }
    obstacles: [{ kind: pit, rect: [14.6, 4.6, 1.6, 4] }]
    zones:
      - { circle: [9, 3.6, 1.5], tags: [obscured], hazard: dust-devil, spares: enemies }
      - { circle: [10.5, 9.2, 1.5], tags: [obscured], hazard: dust-devil, spares: enemies }
    doors: [{ at: [16.6, 0] }]
  - id: saloon
    name: the Last Word saloon
    floor: planks
    wall: timber
    ambient: "#787498"
    ambience: desert
    props:
      - { prop: wanted_poster, at: [7.4, 0] }
      - { prop: wanted_poster, at: [16.2, 0] }
      - { prop: bar, at: [11.8, 1.1], footprint: [3.6, 0.8] }
      - { prop: barrel, at: [19.1, 1], solid: true }
      - { prop: barrel, at: [19.1, 2], solid: true }
      - { prop: table, at: [6.5, 3.4], footprint: [1.2, 0.6] }
      - { prop: table, at: [17.6, 9.6], footprint: [1.2, 0.6], flipped: true }
      - { prop: table, at: [2, 10.6], footprint: [1.2, 0.6] }
      - { prop: crate, at: [0.9, 1], solid: true }
      - { prop: bones, at: [12, 10.6] }
    fixtures: [{ kind: brazier, at: [9.5, 9], hazard: lamp-oil }]
    doors: [{ at: [3, 0] }]
  - id: silver-mine
    name: the Second Chance mine
    floor: dirt
    floor_colour: "#786c70"
    wall: cliff
    ambient: "#605880"
    ambience: desert
    props:
      - { prop: lamp_post, at: [7, 1.2] }
      - { prop: lamp_post, at: [13, 1.2] }
      - { prop: crate, at: [1, 1], solid: true }
      - { prop: barrel, at: [2, 0.9], solid: true }
      - { prop: wagon_wheel, at: [10, 1] }
      - { prop: boulder, at: [19, 11], solid: true }
      - { prop: rubble, at: [1.6, 11.2] }
      - { prop: rubble_small, at: [14, 10.4] }
      - { prop: bones, at: [7.4, 3.6] }
    obstacles: [{ kind: pit, rect: [3.6, 4.2, 2.8, 4.4] }, { kind: pit, rect: [13.4, 3.8, 2.8, 4.4] }]
    zones: [{ circle: [10, 3.2, 1.7], hazard: lamp-oil }, { circle: [10, 9.8, 1.7], hazard: lamp-oil }]
    doors: [{ at: [16.6, 0] }]
  - id: stockyard
    name: the stockyard
    floor: dirt
    floor_colour: "#907860"
    wall: timber
    ambient: "#a88488"
    ambience: desert
    props:
      - { prop: wanted_poster, at: [9, 0] }
      - { prop: trough, at: [6, 1.1], footprint: [1.5, 0.6] }
      - { prop: trough, at: [12.6, 1.1], footprint: [1.5, 0.6] }
      - { prop: barrel, at: [19.1, 1], solid: true }
      - { prop: cactus, at: [0.9, 11], solid: true }
      - { prop: cattle_skull, at: [8, 10.6] }
      - { prop: tumbleweed, at: [18.4, 10.8] }
    obstacles: [{ kind: wall, rect: [5, 3.6, 0.6, 3.4] }, { kind: wall, rect: [14.4, 6, 0.6, 3.4] }]
    zones: [{ circle: [13.6, 3.8, 1.2], hazard: lamp-oil }, { circle: [6, 9, 1.2], hazard: lamp-oil }]
    doors: [{ at: [17, 0] }]
  - id: hangmans-drop
    name: the hangman's drop
    floor: sand
    floor_colour: "#98786c"
    wall: cliff
    wall_colour: "#a86848"
    ambient: "#b08078"
    ambience: desert
    props:
      - { prop: dead_tree, at: [10, 1.2], solid: true }
      - { prop: rope_coil, at: [11.2, 1.6] }
      - { prop: grave, at: [6.6, 1], solid: true }
      - { prop: cactus, at: [1, 1.4], solid: true }
      - { prop: cactus, at: [19.1, 3], solid: true, flipped: true }
      - { prop: cattle_skull, at: [13, 8.6] }
      - { prop: tumbleweed, at: [3.6, 3] }
    obstacles:
      - { kind: pit, rect: [0, 9.8, 20, 2.2] }
      - { kind: pit, rect: [0, 6.4, 4.4, 3.4] }
      - { kind: pit, rect: [15.6, 7.4, 4.4, 2.4] }
    doors: [{ at: [16.6, 0] }]
