# New items grow out of the circle's centre, and deleted ones shrink into it.
device: {width: 360, height: 360}
appearance: dark
sections:
  - items: [{id: A}, {id: B}, {id: C}, {id: D}, {id: E}, {id: F}, {id: G}, {id: H}]
    layout:
      group: {type: radial, height: 360, radius: 130, itemSize: [64, 64]}
templates:
  cell:
    zstack: [{image: placeholder}, {background: "#00000040"}, {text: "{id}", style: title2, weight: bold, color: white}]
    cornerRadius: capsule
    clip: true
x-hub: &hub {center: section, scale: 0.1}
animations:
  batch:
    fps: 30
    steps:
      - update: {insert: [{at: [0, 2], item: {id: X}}, {at: [0, 7], item: {id: Y}}], appearing: *hub, duration: 0.4}
      - update: {delete: [[0, 0], [0, 4], [0, 5]], disappearing: *hub, duration: 0.4}
      - update: {move: [{from: [0, 0], to: [0, 4]}], duration: 0.4}
snapshots: {animations: [batch], scale: 0.5}
