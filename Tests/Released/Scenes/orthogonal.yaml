# One section for each way of scrolling sideways.
x-item: &item {contentInsets: 10}
x-row: &row
  boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 44}]
  group:
    type: vertical
    width: 85%
    height: 40%
    subitems:
      - {<<: *item, height: 30%}
      - type: horizontal
        height: 60%
        subitems:
          - {<<: *item, width: 70%}
          - {type: vertical, width: 30%, subitem: *item, count: 2}
sections:
  - {title: continuous, items: 20, layout: {<<: *row, orthogonalScrollingBehavior: continuous}}
  - title: continuousGroupLeadingBoundary
    items: 20
    layout: {<<: *row, orthogonalScrollingBehavior: continuousGroupLeadingBoundary}
  - {title: paging, items: 20, layout: {<<: *row, orthogonalScrollingBehavior: paging}}
  - {title: groupPaging, items: 20, layout: {<<: *row, orthogonalScrollingBehavior: groupPaging}}
  - {title: groupPagingCentered, items: 20, layout: {<<: *row, orthogonalScrollingBehavior: groupPagingCentered}}
lint:
  - {silence: paging-drift, section: 2, reason: It shows how paging differs from groupPaging on the same groups.}
snapshots: [{scale: 1}, {scale: 1, offsets: [bottom], sectionOffsets: [{3: "page:1", 4: "page:1"}]}]
