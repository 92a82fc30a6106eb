# One item a row, 44 high.
sections:
  - items: 40
    layout:
      group: {type: horizontal, height: 44, subitems: [{}]}
snapshots: {scale: 1}
