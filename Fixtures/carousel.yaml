# Square banners that shrink as they leave the centre: scale = max(0.8, 1 - distance / width).
layout:
  section:
    group: {type: horizontal, height: fractionalWidth(1), subitems: [{}]}
    orthogonalScrollingBehavior: continuousGroupLeadingBoundary
    effects: [{at: 0, scale: 1}, {at: 0.2, scale: 0.8}]
sections:
  - id: banners
    items:
      - {title: Peaks, art: dusk peaks}
      - {title: Dunes, art: amber dunes}
      - {title: Lagoon, art: lagoon sea}
      - {title: Night, art: midnight peaks}
      - {title: Hills, art: meadow dunes}
      - {title: Sunset, art: ember sea}
  - items: [{title: Coast, art: sky sea}, {title: Valley, art: forest peaks}, {title: Dawn, art: rose dunes}]
templates:
  cell:
    padding: 10
    align: bottom
    zstack:
      - {image: "placeholder:{art}", cornerRadius: 28}
      - {text: "{title}", style: largeTitle, weight: bold, color: white, padding: {bottom: 30}, textShadow: {radius: 10}}
snapshots: [{scale: 1, offsets: [top]}, {scale: 1, offsets: [top], sectionOffsets: [{banners: 120}]}]
