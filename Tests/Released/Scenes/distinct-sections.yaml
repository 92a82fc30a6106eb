# A layout for each section: 1, 5 and 3 columns.
x-item: &item {contentInsets: 2}
sections:
  - items: 4
    layout:
      contentInsets: 20
      group: {type: horizontal, height: 44, subitem: *item, count: 1}
  - items: 15
    layout:
      contentInsets: 20
      group: {type: horizontal, height: fractionalWidth(0.2), subitem: *item, count: 5}
  - items: 15
    layout:
      contentInsets: 20
      group: {type: horizontal, height: fractionalWidth(0.2), subitem: *item, count: 3}
snapshots: {scale: 1}
