# This world's own props, in the form of assets/props/props.yaml.
tumbleweed: {size: [48, 44], ground: [24, 35]}
bar: {size: [244, 92], ground: [122, 76]}
table: {size: [84, 72], ground: [42, 58]}
