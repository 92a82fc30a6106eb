# Items placed by two of their own fields, over a decoration.
sections:
  - cell: pin
    items:
      - {title: Lighthouse, symbol: sun.max.fill, tint: systemOrange, east: 0, north: 100}
      - {title: Harbour, symbol: drop.fill, tint: systemBlue, east: 75, north: 80}
      - {title: Library, symbol: book.fill, tint: systemBrown, east: 20, north: 60}
      - {title: Market, symbol: bag.fill, tint: systemPink, east: 50, north: 50}
      - {title: Gardens, symbol: leaf.fill, tint: systemGreen, east: 100, north: 30}
      - {title: Observatory, symbol: moon.fill, tint: systemIndigo, east: 25, north: 10}
    layout:
      group:
        type: scatter
        height: 700
        contentInsets: 20
        itemSize: [90, 70]
        x: {field: east, from: 0, to: 100}
        y: {field: north, from: 100, to: 0}
      contentInsets: 12
      decorationItems: [{elementKind: land, contentInsets: 12}]
templates:
  land:
    background: {gradient: ["#bfe3f7", "#d9efdc", "#f3ecd2"], angle: 200}
    cornerRadius: 28
  pin:
    align: center
    spacing: 4
    vstack:
      - symbol: "{symbol}"
        width: 44
        height: 44
        padding: 11
        color: white
        background: "{tint}"
        cornerRadius: capsule
        border: {width: 2, color: white}
        shadow: {radius: 6, offset: [0, 2], color: "#00000040"}
      - {text: "{title}", style: footnote, weight: semibold, color: "#1c1c1e"}
snapshots: {scale: 1}
