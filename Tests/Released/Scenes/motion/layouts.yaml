# From a grid to stacks, which open as if pinched, to a map. The tapped photo stays selected all the way.
device: {width: 360, height: 560}
layout:
  section:
    group: {type: horizontal, height: 104, subitem: {}, count: 3, interItemSpacing: 10}
    interGroupSpacing: 10
    contentInsets: {horizontal: 14, bottom: 10}
    boundarySupplementaryItems: &title [{elementKind: header, alignment: top, height: 44}]
sections:
  - title: Islands
    items: [{x: 5, y: 20}, {x: 30, y: 0}, {x: 55, y: 45}, {x: 95, y: 10}, {x: 20, y: 95}, {x: 85, y: 90}]
  - title: Highlands
    items: [{x: 0, y: 80}, {x: 25, y: 15}, {x: 45, y: 100}, {x: 60, y: 30}, {x: 100, y: 0}, {x: 90, y: 70}]
templates:
  header: {text: "{title}", style: title3, weight: bold}
  land: {background: {gradient: ["#bfe3f7", "#d9efdc", "#f3ecd2"], angle: 200}, cornerRadius: 24}
  cell:
    zstack: [{image: placeholder, cornerRadius: 8}]
    padding: 4
    background: white
    cornerRadius: 12
    shadow: {radius: 6, offset: [0, 2], color: "#00000038"}
    highlighted: {background: systemGray3}
    selected: {background: systemPink}
x-section: &section {contentInsets: {horizontal: 14, bottom: 10}, boundarySupplementaryItems: *title}
x-pile: &pile {type: stack, height: 220, itemSize: [140, 140], spread: 10}
animations:
  switch:
    fps: 20
    steps:
      - tap: {section: 0, item: 4}
      - setLayout: {layout: {section: {<<: *section, group: *pile}}, duration: 0.5}
      - setLayout:
          sections: {0: {<<: *section, group: {<<: *pile, itemSize: [90, 90], spread: 80}}}
          duration: 0.4
      - setLayout:
          layout:
            section:
              <<: *section
              group: {type: scatter, height: 220, contentInsets: 14, itemSize: [56, 56]}
              decorationItems: [{elementKind: land, contentInsets: {horizontal: 14, top: 44, bottom: 10}}]
          duration: 0.5
snapshots: {animations: [switch], scale: 0.5}
