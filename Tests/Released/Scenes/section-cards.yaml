# A background decoration behind each section.
background: systemGroupedBackground
layout:
  section:
    group: {type: horizontal, height: 44, subitems: [{}]}
    interGroupSpacing: 5
    contentInsets: {horizontal: 26, vertical: 18}
    decorationItems: [{elementKind: background, contentInsets: {horizontal: 16, vertical: 8}}]
sections: [{items: 3}, {items: 5}, {items: 2}, {items: 6}]
templates:
  background:
    background: secondarySystemGroupedBackground
    cornerRadius: 18
    shadow: {radius: 10, offset: [0, 2], color: "#00000014"}
snapshots: {scale: 1}
