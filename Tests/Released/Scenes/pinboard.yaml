# The carousel, the widgets and masonry on one screen.
x-header: &header [{elementKind: header, alignment: top, height: 30, contentInsets: 5}]
sections:
  - id: banners
    cell: banner
    items: [Northern lights, Desert roads, Deep water, City nights]
    layout:
      group: {type: horizontal, height: fractionalWidth(1), subitems: [{contentInsets: 10}]}
      orthogonalScrollingBehavior: continuousGroupLeadingBoundary
      effects: [{at: 0, scale: 1}, {at: 0.2, scale: 0.8}]
  - title: Boards
    cell: widget
    items: [Travel, Recipes, Gardens, Type, Cabins, Cycling, Pottery, Posters]
    layout:
      group: {type: horizontal, width: 20%, height: fractionalWidth(0.3), subitems: [{contentInsets: {horizontal: 5}}]}
      orthogonalScrollingBehavior: continuous
      contentInsets: {vertical: 10, horizontal: 5}
      boundarySupplementaryItems: *header
  - title: Saved
    cell: pin
    items:
      count: 24
      cycle:
        - {title: Morning ridge, aspectRatio: 1.25}
        - {title: Tide pools, aspectRatio: 0.8}
        - {title: Paper lanterns, aspectRatio: 0.7}
        - {title: Glasshouse, aspectRatio: 1}
        - {title: Night ferry, aspectRatio: 1.5}
    layout:
      group: {type: masonry, columns: {minWidth: 150, atLeast: 2}, spacing: 10, extraHeight: 24}
      contentInsets: 10
      supplementariesFollowContentInsets: false
      boundarySupplementaryItems:
        - {elementKind: header, alignment: top, height: 30, contentInsets: {horizontal: 10, vertical: 5}}
templates:
  header: {text: "{title}", size: 16, weight: semibold}
  banner:
    align: bottom
    cornerRadius: 24
    clip: true
    zstack:
      - image: placeholder
      - text: "{title}"
        style: title1
        weight: bold
        color: white
        width: fill
        padding: {top: 60, horizontal: 24, bottom: 22}
        background: {gradient: ["#00000000", "#00000080"]}
  widget:
    spacing: 6
    vstack: [{image: placeholder, height: fill, cornerRadius: 14}, {text: "{title}", style: caption1, align: center}]
  pin:
    vstack: [{image: placeholder, height: fill, cornerRadius: 14}, {text: "{title}", style: footnote, height: 24}]
snapshots: {scale: 1}
