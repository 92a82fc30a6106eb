# The carousel, the widgets and masonry on one screen.
x-header: &header [{elementKind: header, alignment: top, height: 30, contentInsets: 5}]
sections:
  - id: banners
    cell: banner
    items:
      - {title: High passes, art: dusk peaks}
      - {title: Desert roads, art: amber dunes}
      - {title: Deep water, art: lagoon sea}
      - {title: Night climbs, art: midnight peaks}
    layout:
      group: {type: horizontal, height: fractionalWidth(1), subitems: [{contentInsets: 10}]}
      orthogonalScrollingBehavior: continuousGroupLeadingBoundary
      effects: [{at: 0, scale: 1}, {at: 0.2, scale: 0.8}]
  - title: Boards
    cell: widget
    items:
      - {title: Deserts, art: amber dunes}
      - {title: Coasts, art: sky sea}
      - {title: Hills, art: meadow peaks}
      - {title: Ripples, art: lagoon rings}
      - {title: Nights, art: midnight sea}
      - {title: Orbits, art: lilac orbs}
      - {title: Sunsets, art: ember sea}
      - {title: Forests, art: forest peaks}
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
        - {title: Morning ridge, art: rose peaks, aspectRatio: 1.25}
        - {title: Low tide, art: lagoon sea, aspectRatio: 0.8}
        - {title: Paper lanterns, art: ember orbs, aspectRatio: 0.7}
        - {title: Green hills, art: meadow dunes, aspectRatio: 1}
        - {title: Night crossing, art: midnight sea, aspectRatio: 1.5}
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
      - image: "placeholder:{art}"
      - text: "{title}"
        style: title1
        weight: bold
        color: white
        width: fill
        padding: {top: 60, horizontal: 24, bottom: 22}
        background: {gradient: ["#00000000", "#00000080"]}
  widget:
    spacing: 6
    vstack:
      - {image: "placeholder:{art}", height: fill, cornerRadius: 14}
      - {text: "{title}", style: caption1, align: center}
  pin:
    vstack:
      - {image: "placeholder:{art}", height: fill, cornerRadius: 14}
      - {text: "{title}", style: footnote, height: 24}
snapshots: {scale: 1}
