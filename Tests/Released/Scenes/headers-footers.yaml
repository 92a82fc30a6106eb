# Self-sizing headers that pin and are pushed off, footers, and a header for the whole layout.
layout:
  interSectionSpacing: 12
  boundarySupplementaryItems:
    - {elementKind: banner, alignment: top, height: estimated(44)}
  section:
    group: {type: horizontal, height: 44, subitems: [{}]}
    interGroupSpacing: 5
    contentInsets: {horizontal: 10, vertical: 5}
    supplementariesFollowContentInsets: false
    boundarySupplementaryItems:
      - {elementKind: header, alignment: top, height: estimated(44), pinToVisibleBounds: true}
      - {elementKind: footer, alignment: bottom, height: estimated(44)}
sections:
  - {title: Today, items: 5, fields: {note: Updated just now}}
  - {title: Yesterday, items: 8, fields: {note: Eight entries}}
  - {title: Last week, items: 14, fields: {note: Older entries are archived}}
templates:
  banner: {text: Journal, style: largeTitle, weight: bold, padding: {horizontal: 16, vertical: 8}}
  header: {text: "{title}", style: headline, padding: {horizontal: 16, vertical: 11}, background: secondarySystemBackground}
  footer: {text: "{note}", style: footnote, color: secondaryLabel, lines: 0, padding: {horizontal: 16, vertical: 13}}
snapshots: [{scale: 1, offsets: [top, 330, bottom]}, {scale: 1, offsets: [top], textSizes: [ax3]}]
