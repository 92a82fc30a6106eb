# Arrow keys move the selection by the geometry of the frames, and scroll it into view on either axis.
device: {width: 320, height: 260}
sections:
  - id: shelf
    items: 6
    layout:
      group: {type: horizontal, width: 130, height: 84, subitems: [{contentInsets: 4}]}
      orthogonalScrollingBehavior: continuous
      contentInsets: 8
  - id: mosaic
    items: 9
    layout:
      group:
        type: horizontal
        width: 100%
        height: 128
        subitems:
          - {width: 60%, contentInsets: 4}
          - {type: vertical, width: 40%, subitems: [{height: 50%, contentInsets: 4}]}
      contentInsets: 8
templates:
  cell:
    vstack: [{spacer: 0}, {text: "{number}", style: title3}, {spacer: 0}]
    align: center
    cornerRadius: 12
    background: secondarySystemBackground
    selected: {background: systemBlue, color: white}
animations:
  keys:
    fps: 10
    steps:
      - key: right
      - key: right
      - key: right
      - key: down
      - key: down
      - key: down
      - key: shift+left
snapshots: {animations: [keys], scale: 1}
