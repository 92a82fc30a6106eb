# Each item goes below the last one in the shortest column.
sections:
  - cell: photoTile
    items:
      count: 30
      cycle: [{aspectRatio: 1}, {aspectRatio: 0.5}, {aspectRatio: 0.8}, {aspectRatio: 1.25}, {aspectRatio: 2}, {aspectRatio: 0.625}, {aspectRatio: 1}]
    layout:
      group: {type: masonry, columns: 3, spacing: 8}
      contentInsets: {horizontal: 8.5, vertical: 8}
snapshots: {scale: 1}
