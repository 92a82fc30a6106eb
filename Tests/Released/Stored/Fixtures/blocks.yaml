# No text and no list, so no correction to those changes what this stored.
device: {width: 100, height: 200, scale: 1, name: small}
sections:
  - id: row
    items: 4
    layout:
      group: {type: horizontal, width: 60, height: 40, subitems: [{}]}
      orthogonalScrollingBehavior: continuous
      interGroupSpacing: 10
  - items: 6
    layout:
      group: {type: vertical, height: 50, subitems: [{}]}
      interGroupSpacing: 10
      boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 20, pinToVisibleBounds: true}]
templates:
  cell: {background: "#3366cc"}
  header: {background: "#cc6633"}
animations:
  down: {fps: 4, steps: [{scroll: {to: bottom, duration: 1}}]}
snapshots:
  - {offsets: [top, bottom]}
  - {animations: [down]}
