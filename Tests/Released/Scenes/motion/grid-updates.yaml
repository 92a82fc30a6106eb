# A deletion, an insertion and a move in one batch; then new content, matched with the old by id.
device: {width: 360, height: 360}
sections:
  - items: [{id: A}, {id: B}, {id: C}, {id: D}, {id: E}, {id: F}, {id: G}, {id: H}]
    layout:
      group: {type: horizontal, height: 104, subitem: {}, count: 3, interItemSpacing: 10}
      interGroupSpacing: 10
      contentInsets: 14
templates:
  cell:
    zstack: [{image: placeholder}, {background: "#00000040"}, {text: "{id}", style: largeTitle, weight: bold, color: white}]
    cornerRadius: 18
    clip: true
animations:
  batch:
    fps: 30
    steps:
      - update:
          delete: [[0, 1]]
          insert: [{at: [0, 4], item: {id: X}}, {at: [0, 8], item: {id: Y}}]
          move: [{from: [0, 6], to: [0, 0]}]
          duration: 0.5
          appearing: {scale: 0.2}
          disappearing: {scale: 0.2, rotation: 45}
      - apply:
          sections: [{items: [{id: X}, {id: Y}, {id: Z}, {id: A}, {id: C}, {id: D}]}]
          duration: 0.5
snapshots: {animations: [batch], scale: 0.5}
