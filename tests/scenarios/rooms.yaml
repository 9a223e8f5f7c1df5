rooms:
  - { id: cell, size: [20, 12] }
  - id: yard
    size: [20, 12]
    doors: [{ at: [20, 6] }]
  - id: grounds
    size: [24, 12]
    zones:
      - { rect: [0, 0, 4, 12], tags: [open] }
      - { rect: [4, 0, 4, 12], tags: [cramped] }
      - { rect: [8, 0, 4, 12], tags: [slick] }
      - { rect: [12, 0, 4, 12], tags: [obscured] }
      - { rect: [16, 0, 4, 12], tags: [elevated] }
      - { circle: [22, 6, 1.5], hazard: coals }
  - id: bridge
    size: [20, 12]
    obstacles: [{ kind: water, rect: [9, 0, 3, 4.5] }, { kind: water, rect: [9, 7.5, 3, 4.5] }]
    zones: [{ rect: [8, 4.5, 5, 3], tags: [chokepoint] }]
  - id: maze
    size: [20, 12]
    obstacles: [{ rect: [5, 0, 1, 9] }, { rect: [9, 2, 1, 10] }, { rect: [13, 0, 1, 5.4] }, { rect: [13, 6.6, 1, 5.4] }]
  - id: first
    size: [14, 8]
    doors: [{ at: [14, 4], to: second }, { at: [0, 4], to: chapel }, { at: [7, 0], to: cellar }]
  - { id: second, size: [14, 8], doors: [{ at: [0, 4], to: first }, { at: [14, 4], to: third }] }
  - { id: third, size: [14, 8], doors: [{ at: [0, 4], to: second }] }
  - { id: chapel, size: [10, 8], tags: [safe], doors: [{ at: [10, 4], to: first }] }
  - { id: cellar, size: [10, 8], tags: [no_pursuit], doors: [{ at: [5, 8], to: first }] }
  - id: vault
    size: [14, 8]
    doors: [{ at: [14, 4], to: third, locked: true }]
    fixtures: [{ kind: lever, at: [12, 1] }, { kind: brazier, at: [5, 4], hazard: coals }]
