# A row of small tiles that scrolls freely under a header.
sections:
  - title: Widgets
    cell: widget
    items: [Clock, Weather, Notes, Music, Photos, Maps, Health, Books, Stocks, Home]
    layout:
      group: {type: horizontal, width: 20%, height: fractionalWidth(0.3), subitems: [{contentInsets: {horizontal: 5}}]}
      orthogonalScrollingBehavior: continuous
      contentInsets: {vertical: 10, horizontal: 5}
      boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 30, contentInsets: 5}]
templates:
  header: {text: "{title}", size: 16, weight: semibold}
  widget:
    spacing: 6
    vstack: [{image: placeholder, height: fill, cornerRadius: 14}, {text: "{title}", style: caption1, align: center}]
snapshots: {scale: 1}
