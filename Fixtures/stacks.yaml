# Each section is a loose pile. Raising `spread` opens it, as a pinch would.
x-pile: &pile {type: stack, height: 200, itemSize: [130, 130], spread: 10}
x-title: &title [{elementKind: footer, alignment: bottom, height: 30}]
sections:
  - {title: Closed, items: 6, layout: {group: *pile, boundarySupplementaryItems: *title}}
  - {title: Moved, items: 6, layout: {group: {<<: *pile, center: [120, 100]}, boundarySupplementaryItems: *title}}
  - title: Spread
    items: 8
    layout: {group: {<<: *pile, height: 290, itemSize: [90, 90], spread: 80}, boundarySupplementaryItems: *title}
templates:
  footer: {text: "{title}", style: headline, align: center, padding: {bottom: 8}}
  cell:
    zstack: [{image: placeholder}]
    padding: 6
    background: white
    cornerRadius: 4
    shadow: {radius: 8, offset: [0, 2], color: "#00000033"}
snapshots: {scale: 1, offsets: [top]}
