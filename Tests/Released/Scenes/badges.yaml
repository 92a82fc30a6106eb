# Four across, with a badge on the items that have a count.
sections:
  - items: {cycle: [{count: 3}, {}, {}, {count: 12}, {}, {count: 1}, {}], count: 40}
    layout:
      contentInsets: 20
      group:
        type: horizontal
        height: fractionalWidth(0.25)
        subitems:
          - width: 25%
            contentInsets: 5
            supplementaryItems:
              - elementKind: badge
                template: countBadge
                width: 20
                height: 20
                containerAnchor: {edges: [top, trailing], fractionalOffset: [0.3, -0.3]}
snapshots: {scale: 2, offsets: [top], directions: [ltr, rtl]}
