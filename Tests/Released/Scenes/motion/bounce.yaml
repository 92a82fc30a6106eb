# A fling that hits the bottom and bounces, and a pull past the top on the rubber band.
device: iphone-se
chrome: {largeTitle: Albums}
sections:
  - items: 14
    layout:
      group: {type: horizontal, height: 120, subitem: {}, count: 2, interItemSpacing: 12}
      interGroupSpacing: 12
      contentInsets: {horizontal: 16, top: 4, bottom: 16}
templates:
  cell: {image: placeholder, cornerRadius: 16}
animations:
  fling:
    fps: 30
    scrollIndicator: true
    steps:
      - fling: {velocity: 3500}
  pull:
    fps: 30
    touches: true
    steps:
      - drag: {by: -300, duration: 0.5}
snapshots: {animations: [fling, pull], scale: 0.5}
