# The same fling in each behaviour: it coasts, stops at a group's edge, or turns one page.
device: iphone-se
chrome: {statusBar: true}
x-row: &row
  group: {type: horizontal, width: 220, height: 84, subitems: [{}]}
  interGroupSpacing: 10
  contentInsets: {horizontal: 16, bottom: 6}
  boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 36}]
sections:
  - {id: continuous, title: continuous, items: 10, layout: {<<: *row, orthogonalScrollingBehavior: continuous}}
  - id: boundary
    title: continuousGroupLeadingBoundary
    items: 10
    layout: {<<: *row, orthogonalScrollingBehavior: continuousGroupLeadingBoundary}
  - {id: paging, title: paging, items: 10, layout: {<<: *row, orthogonalScrollingBehavior: paging}}
  - {id: group, title: groupPaging, items: 10, layout: {<<: *row, orthogonalScrollingBehavior: groupPaging}}
  - id: centered
    title: groupPagingCentered
    items: 10
    layout: {<<: *row, orthogonalScrollingBehavior: groupPagingCentered}
templates:
  header: {text: "{title}", style: headline}
  cell:
    zstack: [{image: placeholder}, {background: "#00000040"}, {text: "{item}", style: title1, weight: bold, color: white}]
    cornerRadius: 16
    clip: true
animations:
  fling:
    fps: 15
    steps:
      - together:
          - fling: {section: continuous, velocity: 1200}
          - fling: {section: boundary, velocity: 1200}
          - fling: {section: paging, velocity: 1200}
          - fling: {section: group, velocity: 1200}
          - fling: {section: centered, velocity: 1200}
snapshots: {animations: [fling], scale: 0.5}
lint:
  - {silence: paging-drift, section: paging, reason: It shows how paging differs from groupPaging on the same groups.}
