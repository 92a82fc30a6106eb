# A band selects the cells that it touches. With shift, a second band adds to them.
device: {width: 320, height: 250}
layout: {type: flow, itemSize: [64, 64], sectionInset: 16, minimumLineSpacing: 12, minimumInteritemSpacing: 8}
sections:
  - items: 12
templates:
  cell:
    vstack: [{spacer: 0}, {symbol: folder, size: 26}, {spacer: 0}]
    align: center
    cornerRadius: 12
    color: systemBlue
    background: secondarySystemBackground
    selected: {background: systemGray3}
animations:
  band:
    fps: 10
    steps:
      - rubberBand: {from: [8, 8], to: [190, 120], duration: 0.6}
      - rubberBand: {from: [312, 242], to: [200, 190], shift: true, duration: 0.4}
snapshots: {animations: [band], scale: 1}
