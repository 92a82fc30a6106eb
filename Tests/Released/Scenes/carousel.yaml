# Square banners that shrink as they leave the centre: scale = max(0.8, 1 - distance / width).
sections:
  - id: banners
    cell: banner
    items: [Northern lights, Desert roads, Deep water, City nights, High passes, Slow rivers]
    layout:
      group: {type: horizontal, height: fractionalWidth(1), subitems: [{}]}
      orthogonalScrollingBehavior: continuousGroupLeadingBoundary
      effects: [{at: 0, scale: 1}, {at: 0.2, scale: 0.8}]
templates:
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
snapshots: [{scale: 1}, {scale: 1, sectionOffsets: [{banners: 120}]}]
