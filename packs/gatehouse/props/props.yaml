# This world's own props, in the form of assets/props/props.yaml.
sacks: {size: [84, 58], ground: [42, 45]}
cheeses: {size: [72, 56], ground: [36, 43]}
wine_tun: {size: [96, 92], ground: [48, 78]}
weapon_rack: {size: [100, 102], ground: [50, 90]}
bunk: {size: [112, 66], ground: [56, 52]}
long_table: {size: [150, 76], ground: [75, 60], light: [18, -20, 130, 90, "#ff8c1a", 0.55]}
cauldron: {size: [96, 84], ground: [48, 68], light: [0, 0, 220, 150, "#ff8c1a", 0.9]}
pew: {size: [112, 60], ground: [56, 48]}
throne: {size: [92, 142], ground: [46, 128]}
carpet: {size: [400, 110], ground: [200, 55], flat: true}
altar_cloth: {size: [400, 84], ground: [200, 42], flat: true}
bearskin: {size: [270, 160], ground: [135, 80], flat: true}
braided_rug: {size: [300, 170], ground: [150, 85], flat: true}
straw: {size: [130, 50], ground: [65, 25], flat: true}
