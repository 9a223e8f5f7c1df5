# This world's own props, in the form of assets/props/props.yaml.
wreck: {size: [220, 132], ground: [110, 112]}
coral: {size: [60, 58], ground: [30, 47]}
cannonballs: {size: [52, 42], ground: [26, 32]}
porthole: {size: [52, 104], ground: [26, 101], wall: true, light: [0, -20, 110, 150, "#73a6e6", 0.5]}
black_flag: {size: [96, 126], ground: [8, 123], wall: true}
helm: {size: [76, 100], ground: [38, 88]}
shot: {size: [36, 16], ground: [24, 8], unlit: true}
