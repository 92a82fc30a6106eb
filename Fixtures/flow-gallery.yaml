# Sideways, one picture a column, with headers at the side and each section's own insets and spacing.
orientation: landscape
layout: {type: flow, scrollDirection: horizontal, itemSize: [180, 240], headerReferenceSize: [110, 0]}
sections:
  - title: Coast
    cell: photoTile
    items: [{image: "placeholder:sky sea"}, {image: "placeholder:lagoon sea"}]
    layout: {minimumLineSpacing: 12, sectionInset: {horizontal: 10, vertical: 40}}
  - title: Hills
    cell: photoTile
    items: {cycle: [{image: "placeholder:forest peaks"}, {image: "placeholder:meadow peaks"}], count: 4}
    layout: {itemSize: [220, 300], minimumLineSpacing: 30, sectionInset: {horizontal: 30, vertical: 20}}
templates:
  header: {text: "{title}", style: title2, weight: bold, align: center}
snapshots: {scale: 1}
