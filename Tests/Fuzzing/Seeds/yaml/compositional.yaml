version: 1
x-row: &row {type: horizontal, height: estimated(44), interItemSpacing: flexible(4)}
device: {width: 320, height: 480, scale: 2, safeArea: {top: 20}}
background: {gradient: ["#fff", {light: red, dark: "#00000080"}], angle: 90}
chrome: {title: Fruit, largeTitle: true, tabs: [One, {title: Two, symbol: checkmark}], selectedTab: 1}
offset: item:fruit.1
layout:
  interSectionSpacing: 8
  boundarySupplementaryItems: [{elementKind: bar, alignment: top, height: 30, pinToVisibleBounds: true}]
  section: {list: {appearance: insetGrouped, headerMode: supplementary}}
sections:
  - id: fruit
    title: "Fruit \u00e9"
    cell: row
    items: [Fig, {title: Plum, count: 3, selected: true, preferredHeight: 50}]
    layout:
      group:
        <<: *row
        subitems:
          - {width: 30%, edgeSpacing: {leading: 2}, supplementaryItems: [
              {elementKind: badge, width: 9, height: 9, containerAnchor: {edges: [top], fractionalOffset: [0.5, -0.5]}}]}
          - {type: vertical, width: fractionalWidth(2/3), repeatingSubitem: {height: 20}, count: 2}
      decorationItems: [{elementKind: background, repeat: group}]
      when: [{minWidth: 300, contentInsets: {horizontal: 4}}, {idiom: pad, group: {subitem: {}, count: {minWidth: 90}}}]
  - items: 5
    layout:
      group: {type: custom, width: 200, height: 90, frames: [[0, 0, 90, 90], {frame: [100, 0, 90, 40], zIndex: 2}]}
      orthogonalScrollingBehavior: groupPagingCentered
      effects: [{at: 0, scale: 1}, {at: 0.8, scale: 0.8, alpha: 0.5, rotationY: 30}]
  - items: 2
templates:
  row:
    hstack: [{image: placeholder, width: 20, aspectRatio: 3/2}, {text: "{title}", lines: 0}, spacer, {if: count, text: "{count}"}]
    padding: 4
    cornerRadius: capsule
    border: {width: 1, color: label}
    shadow: {radius: 4, offset: [0, 2]}
    selected: {opacity: 0.5}
