# Normal, highlighted and selected cells. Without allowsMultipleSelection, a tap moves the selection.
allowsMultipleSelection: true
layout: {type: flow, itemSize: [113, 113], sectionInset: {horizontal: 16, vertical: 8}, headerReferenceSize: [0, 44]}
sections:
  - title: One selected
    cell: choice
    items:
      - {title: Normal, symbol: sun.max}
      - {title: Highlighted, symbol: cloud, highlighted: true}
      - {title: Selected, symbol: moon, selected: true}
  - title: Several selected
    cell: photoTile
    items: {cycle: [{selected: true}, {}, {}, {selected: true}], count: 12}
templates:
  header: {text: "{title}", style: title3, weight: bold, padding: {horizontal: 16}}
  choice:
    vstack: [{spacer: 0}, {symbol: "{symbol}", size: 32}, {text: "{title}", style: subheadline}, {spacer: 0}]
    align: center
    spacing: 6
    cornerRadius: 16
    background: secondarySystemBackground
    highlighted: {background: systemGray4}
    selected: {background: systemBlue, color: white}
snapshots: {scale: 1}
