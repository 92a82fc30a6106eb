# A tap highlights a cell and then selects it. The next tap takes the selection away.
device: {width: 360, height: 140}
layout: {type: flow, itemSize: [104, 112], sectionInset: 14}
sections:
  - items:
      - {id: day, title: Day, symbol: sun.max}
      - {id: dusk, title: Dusk, symbol: cloud}
      - {id: night, title: Night, symbol: moon}
templates:
  cell:
    vstack: [{spacer: 0}, {symbol: "{symbol}", size: 32}, {text: "{title}", style: subheadline}, {spacer: 0}]
    align: center
    spacing: 6
    cornerRadius: 16
    background: secondarySystemBackground
    highlighted: {background: systemGray4}
    selected: {background: systemBlue, color: white}
animations:
  taps:
    fps: 20
    touches: true
    steps:
      - tap: {section: 0, item: day}
      - tap: {section: 0, item: night}
snapshots: {animations: [taps], scale: 1}
