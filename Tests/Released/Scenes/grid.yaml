# Five squares across, in either orientation.
sections:
  - items: 94
    layout:
      group: {type: horizontal, height: fractionalWidth(0.2), subitems: [{width: 20%}]}
lint:
  - {silence: hairline-gap, reason: It shows that UIKit rounds each fifth down to a pixel.}
snapshots: [{scale: 1}, {scale: 1, orientations: [landscape], offsets: [top]}]
