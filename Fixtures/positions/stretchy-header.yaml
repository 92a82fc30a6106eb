# A photo that grows into the gap when the content is pulled down.
chrome: {contentUnderBars: true, foreground: light}
sections:
  - title: Coast path
    items: 12
    layout:
      group: {type: horizontal, height: 120, count: 2, subitem: {}, interItemSpacing: 12}
      interGroupSpacing: 12
      contentInsets: 16
      supplementariesFollowContentInsets: false
      boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 260, stretches: true}]
templates:
  header:
    align: bottomLeading
    zstack: [{image: placeholder}, {text: "{title}", style: largeTitle, weight: bold, color: white, padding: 16}]
    clip: true
  cell: {image: placeholder, cornerRadius: 14, clip: true}
snapshots: {scale: 1, offsets: [top], overscrolls: [0, 120]}
