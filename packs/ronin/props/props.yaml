# This world's own props, in the form of assets/props/props.yaml.
maple: {size: [150, 184], ground: [75, 164]}
leaves: {size: [96, 40], ground: [48, 20]}
war_flag: {size: [58, 152], ground: [18, 142]}
paper_lantern: {size: [40, 128], ground: [20, 125], wall: true, light: [0, -60, 170, 190, "#ff8c1a", 1]}
scroll: {size: [52, 126], ground: [26, 123], wall: true}
tea_table: {size: [100, 58], ground: [50, 44]}
