# This world's own props, in the form of assets/props/props.yaml.
maple: {size: [150, 184], ground: [75, 164]}
leaves: {size: [96, 40], ground: [48, 20], flat: true}
war_flag: {size: [58, 152], ground: [18, 142]}
scroll: {size: [52, 126], ground: [26, 123], wall: true}
tea_table: {size: [100, 58], ground: [50, 44]}
