# Banners shrink and dim as they leave the centre, on every frame of a swipe.
device: {width: 375, height: 340}
appearance: dark
sections:
  - id: banners
    items: [Northern lights, Desert roads, Deep water, City nights, High passes]
    layout:
      group: {type: horizontal, width: 250, height: 300, subitems: [{}]}
      contentInsets: {vertical: 20}
      orthogonalScrollingBehavior: groupPagingCentered
      effects: [{at: 0, scale: 1, alpha: 1}, {at: 0.66, scale: 0.8, alpha: 0.5}]
templates:
  cell:
    align: bottom
    cornerRadius: 24
    clip: true
    zstack:
      - image: "placeholder:{title}"
      - text: "{title}"
        style: title2
        weight: bold
        color: white
        width: fill
        padding: {top: 50, horizontal: 20, bottom: 18}
        background: {gradient: ["#00000000", "#00000080"]}
animations:
  swipe:
    fps: 30
    touches: true
    steps:
      - drag: {section: banners, by: 160, duration: 0.4}
      - fling: {section: banners, velocity: 900}
snapshots: {animations: [swipe], scale: 0.5}
