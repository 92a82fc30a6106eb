layout: {section: {group: {type: horizontal, height: 60, subitem: {}, count: 2}}}
sections: [{id: fruit, items: [{id: fig, title: Fig}, Plum, Quince]}]
snapshots:
  - {devices: [iphone-16], appearances: [light, dark], offsets: [top, "0:40:20"], tolerance: {levels: 2}, ignore: [{kind: header}]}
animations:
  tour:
    fps: 30
    steps:
      - scroll: {to: 60, duration: 0.2}
      - wait: 0.1
      - fling: {velocity: 900}
      - tap: {section: fruit, item: 0}
      - update: {delete: [[0, 0]], insert: [{at: [0, 1], item: {title: Pear}}]}
      - apply: {sections: [{id: fruit, items: 2}]}
      - setLayout: {layout: {type: flow}}
      - together: [{rotate: landscape}]
