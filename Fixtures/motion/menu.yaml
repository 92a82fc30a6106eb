# A long press lifts a cell and opens its menu. Choosing a line closes it.
device: {width: 320, height: 420}
layout: {type: flow, itemSize: [138, 100], sectionInset: 16, minimumLineSpacing: 12}
sections:
  - items:
      - {id: day, title: Day, symbol: sun.max, tint: systemOrange}
      - {id: dusk, title: Dusk, symbol: cloud, tint: systemPink}
      - {id: night, title: Night, symbol: moon, tint: systemIndigo}
      - {id: stars, title: Stars, symbol: star, tint: systemTeal}
templates:
  cell:
    vstack: [{spacer: 0}, {symbol: "{symbol}", size: 30}, {text: "{title}", style: subheadline}, {spacer: 0}]
    align: center
    spacing: 6
    cornerRadius: 16
    color: white
    background: "{tint}"
animations:
  menu:
    fps: 10
    touches: true
    steps:
      - longPress:
          section: 0
          item: dusk
          menu:
            - {title: Share, symbol: square.and.arrow.up}
            - {title: Favourite, symbol: heart}
            - {title: Delete, symbol: trash, destructive: true, startsGroup: true}
      - wait: 0.2
      - choose: Delete
      - update: {delete: [[0, dusk]]}
snapshots: {animations: [menu], scale: 1}
