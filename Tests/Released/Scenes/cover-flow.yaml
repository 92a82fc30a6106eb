# Covers turn in perspective away from the centre, and a fling comes to rest with one centred.
orientation: landscape
appearance: dark
offset: 330
layout:
  type: flow
  scrollDirection: horizontal
  itemSize: [220, 220]
  minimumLineSpacing: -110
  sectionInset: {horizontal: 257}
  snapsToCenter: true
  effects:
    - {at: -1, rotationY: 55, scale: 0.8, translateX: -70, zIndex: 0}
    - {at: -0.129, rotationY: 55, scale: 0.8, translateX: -70, zIndex: 90}
    - {at: 0, rotationY: 0, scale: 1, translateX: 0, zIndex: 100}
    - {at: 0.129, rotationY: -55, scale: 0.8, translateX: 70, zIndex: 90}
    - {at: 1, rotationY: -55, scale: 0.8, translateX: 70, zIndex: 0}
sections: [{items: 12}]
templates:
  cell: {image: placeholder, cornerRadius: 8, shadow: {radius: 16, color: "#000000aa"}}
snapshots: {scale: 1, offsets: [330, 385]}
