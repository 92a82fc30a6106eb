# Twice the columns above 800 wide, and low rows in compact height.
x-item: &item {contentInsets: 2}
x-low: &low {verticalSizeClass: compact, group: {height: 44}}
sections:
  - items: 4
    layout:
      contentInsets: 20
      group: {type: horizontal, height: 44, subitem: *item, count: 1}
      when: [{minWidth: 800.01, group: {count: 2}}]
  - items: 30
    layout:
      contentInsets: 20
      group: {type: horizontal, height: fractionalWidth(0.2), subitem: *item, count: 5}
      when: [{minWidth: 800.01, group: {count: 10}}, *low]
  - items: 18
    layout:
      contentInsets: 20
      group: {type: horizontal, height: fractionalWidth(0.2), subitem: *item, count: 3}
      when: [{minWidth: 800.01, group: {count: 6}}, *low]
snapshots: {scale: 1, devices: [iphone-16, iphone-17-pro-max], orientations: [portrait, landscape], offsets: [top]}
