# As many columns as fit: through a rotation, which keeps the first row in view, and through a live resize.
device: iphone-se
chrome: {title: Library}
offset: 250
sections:
  - items: 60
    layout:
      group: {type: horizontal, height: 110, subitem: {}, count: {minWidth: 105}, interItemSpacing: 8}
      interGroupSpacing: 8
      contentInsets: 12
templates:
  cell:
    align: bottomLeading
    zstack: [{image: placeholder}, {text: "{number}", style: headline, color: white, padding: 8}]
    cornerRadius: 14
    clip: true
animations:
  rotate:
    fps: 20
    steps:
      - rotate: {to: landscape, duration: 0.5}
  resize:
    fps: 10
    steps:
      - resize: {width: 640, duration: 1}
snapshots: {animations: [rotate, resize], scale: 0.5}
