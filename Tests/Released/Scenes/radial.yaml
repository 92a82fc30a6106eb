# A generated group between ordinary ones: items evenly on a circle, clockwise from the top.
x-row: &row
  group: {type: horizontal, height: 80, subitem: {}, count: 3, interItemSpacing: 10}
  interGroupSpacing: 10
  contentInsets: 16
sections:
  - {items: 3, layout: *row}
  - items: 12
    cell: disc
    layout:
      group: {type: radial, height: 380, radius: 145, itemSize: [60, 60]}
  - {items: 6, layout: *row}
templates:
  disc:
    zstack: [{image: placeholder}, {background: "#00000059"}, {text: "{number}", style: title3, weight: bold, color: white}]
    cornerRadius: capsule
    clip: true
snapshots: {scale: 1}
