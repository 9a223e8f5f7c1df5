# This world's own props, in the form of assets/props/props.yaml.
oak: {size: [150, 184], ground: [75, 164]}
bush: {size: [84, 60], ground: [42, 46]}
toadstools: {size: [52, 38], ground: [26, 28], light: [0, -8, 90, 64, "#4fc4d8", 0.7]}
standing_stone: {size: [72, 118], ground: [36, 104]}
tent: {size: [140, 112], ground: [70, 92]}
