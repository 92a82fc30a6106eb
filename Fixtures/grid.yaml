# Five squares across, in either orientation.
sections:
  - items: 94
    layout:
      group: {type: horizontal, height: fractionalWidth(0.2), subitems: [{width: 20%}]}
