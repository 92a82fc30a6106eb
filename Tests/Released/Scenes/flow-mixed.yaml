# Items of different sizes: full lines are justified, and the last keeps to the leading edge.
layout:
  type: flow
  sectionInset: {horizontal: 16, vertical: 12}
  headerReferenceSize: [0, 44]
  footerReferenceSize: [0, 30]
  sectionHeadersPinToVisibleBounds: true
x-letters: &letters
  - {title: A, itemSize: [100, 100]}
  - {title: B, itemSize: [60, 60]}
  - {title: C, itemSize: [140, 80]}
  - {title: D, itemSize: [80, 120]}
  - {title: E, itemSize: [120, 60]}
  - {title: F, itemSize: [90, 90]}
  - {title: G, itemSize: [70, 70]}
  - {title: H, itemSize: [110, 50]}
sections:
  - {title: Serif, items: *letters}
  - {title: Sans, items: {cycle: *letters, count: 11}}
templates:
  cell:
    zstack: [{image: placeholder}, {background: "#00000059"}, {text: "{title}", size: 34, weight: bold, color: white}]
    cornerRadius: 14
    clip: true
  header: {text: "{title}", style: headline, padding: {horizontal: 16}, background: secondarySystemBackground}
  footer: {text: "End of {title}", style: footnote, color: secondaryLabel, align: center}
lint:
  - {silence: last-row-spacing, reason: It shows how UIKit spaces lines of mixed sizes.}
snapshots: {scale: 1}
