# A cell is dragged to a new place while the others make way.
device: {width: 320, height: 320}
layout: {type: flow, itemSize: [88, 88], sectionInset: 16, minimumLineSpacing: 12}
sections:
  - items:
      - {title: A, tint: systemRed}
      - {title: B, tint: systemOrange}
      - {title: C, tint: systemYellow}
      - {title: D, tint: systemGreen}
      - {title: E, tint: systemTeal}
      - {title: F, tint: systemBlue}
      - {title: G, tint: systemIndigo}
      - {title: H, tint: systemPurple}
templates:
  cell:
    vstack: [{spacer: 0}, {text: "{title}", style: title1}, {spacer: 0}]
    align: center
    cornerRadius: 18
    color: white
    background: "{tint}"
animations:
  reorder:
    fps: 10
    touches: true
    steps:
      - reorder: {from: [0, 0], to: [0, 5], duration: 1.4}
snapshots: {animations: [reorder], scale: 1}
