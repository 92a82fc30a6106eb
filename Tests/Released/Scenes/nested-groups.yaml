# An item above a row that holds a wide item and a column of two.
x-item: &item {contentInsets: 10}
sections:
  - items: 16
    layout:
      group:
        type: vertical
        height: 40%
        subitems:
          - {<<: *item, height: 30%}
          - type: horizontal
            height: 60%
            subitems:
              - {<<: *item, width: 70%}
              - {type: vertical, width: 30%, subitem: *item, count: 2}
snapshots: {scale: 1}
