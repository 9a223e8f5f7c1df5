# This world's own props, in the form of assets/props/props.yaml.
saloon_doors: {size: [104, 116], ground: [52, 113], wall: true, light: [0, 14, 150, 130, "#ff8c1a", 0.7]}
window: {size: [64, 104], ground: [32, 101], wall: true, light: [0, -50, 110, 120, "#ff8c1a", 0.55]}
wanted: {size: [42, 92], ground: [21, 89], wall: true}
trough: {size: [108, 52], ground: [54, 38]}
tumbleweed: {size: [48, 44], ground: [24, 35]}
steer_skull: {size: [62, 40], ground: [31, 29]}
dead_tree: {size: [120, 152], ground: [60, 138]}
bar: {size: [244, 92], ground: [122, 76]}
table: {size: [84, 72], ground: [42, 58]}
bullet: {size: [34, 10], ground: [24, 5], unlit: true}
