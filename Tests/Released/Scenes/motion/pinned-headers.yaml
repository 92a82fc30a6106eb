# Rows that size themselves scroll under headers that pin, and are pushed off by the next.
device: iphone-se
chrome: {title: Field Notes}
layout:
  section:
    group: {type: vertical, height: estimated(44), subitems: [{}]}
    contentInsets: {horizontal: 16, vertical: 8}
    interGroupSpacing: 8
    supplementariesFollowContentInsets: false
    boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 36, pinToVisibleBounds: true}]
sections:
  - title: Coast
    fields: {tint: "#1478d4"}
    items:
      - {title: Tide pools, note: Anemones open two hours before the low.}
      - {title: Sea stacks, note: "Puffins nest on the north face from April, and leave by the first week of August."}
      - {title: The long beach, note: Firm sand all the way to the point.}
      - {title: Lighthouse, note: "Two flashes every ten seconds. The path floods at spring tides, so read the table first."}
  - title: Forest
    fields: {tint: "#1f9254"}
    items:
      - {title: Old cedars, note: Some were saplings before the first map of the valley.}
      - {title: Fern gully, note: Cool at noon.}
      - {title: The burn, note: "Fireweed came first, then willow. The pines are knee high now, and the views will last ten more years."}
      - {title: Beaver pond, note: Best at dusk.}
  - title: Mountain
    fields: {tint: "#7a4fd6"}
    items:
      - {title: Tree line, note: Fill every bottle at the last stream.}
      - {title: The saddle, note: "Windy on the calmest day. Snow lies in the east gully until July."}
      - {title: Summit, note: Three lakes and the sea.}
      - {title: Scree run, note: "An hour up, six minutes down."}
      - {title: The hut, note: "Twelve bunks, a stove and a shelf of damp novels."}
      - {title: Tarn, note: Too cold to swim.}
templates:
  header: {text: "{title}", style: headline, color: white, background: "{tint}", padding: {horizontal: 16}}
  cell:
    align: top
    spacing: 12
    padding: 10
    background: secondarySystemBackground
    cornerRadius: 14
    hstack:
      - {image: "placeholder:{title}", width: 48, height: 48, cornerRadius: 10}
      - width: fill
        spacing: 2
        vstack:
          - {text: "{title}", style: headline}
          - {text: "{note}", style: subheadline, color: secondaryLabel, lines: 0}
animations:
  scroll:
    fps: 30
    scrollIndicator: true
    steps:
      - scroll: {to: bottom, duration: 1.5}
snapshots: {animations: [scroll], scale: 0.5}
