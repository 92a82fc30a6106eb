# The grid with each item inset by 5.
sections:
  - items: 94
    layout:
      group: {type: horizontal, height: fractionalWidth(0.2), subitems: [{width: 20%, contentInsets: 5}]}
snapshots: {scale: 1}
