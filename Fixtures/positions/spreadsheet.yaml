# A table that overflows both axes, with a frozen row and a frozen column. The figures are made up.
device: iphone-se
chrome: {title: Orders}
layout:
  section: &row
    group: {type: horizontal, width: 720, height: 64, count: 8, subitem: {}}
    pinnedColumns: 1
sections:
  - id: months
    cell: heading
    items: [{text: City}, {text: Jan}, {text: Feb}, {text: Mar}, {text: Apr}, {text: May}, {text: Jun}, {text: Jul}]
    layout: {<<: *row, pinToVisibleBounds: true}
  - id: cities
    items:
      [
        {cell: name, text: Lisbon}, {text: 20}, {text: 73}, {text: 47}, {text: 21}, {text: 74}, {text: 48}, {text: 22},
        {cell: name, text: Oslo}, {text: 57}, {text: 42}, {text: 27}, {text: 91}, {text: 76}, {text: 61}, {text: 46},
        {cell: name, text: Vienna}, {text: 94}, {text: 90}, {text: 86}, {text: 82}, {text: 78}, {text: 74}, {text: 70},
        {cell: name, text: Dublin}, {text: 52}, {text: 59}, {text: 66}, {text: 73}, {text: 80}, {text: 87}, {text: 94},
        {cell: name, text: Athens}, {text: 89}, {text: 28}, {text: 46}, {text: 64}, {text: 82}, {text: 21}, {text: 39},
        {cell: name, text: Riga}, {text: 47}, {text: 76}, {text: 26}, {text: 55}, {text: 84}, {text: 34}, {text: 63},
        {cell: name, text: Prague}, {text: 84}, {text: 45}, {text: 85}, {text: 46}, {text: 86}, {text: 47}, {text: 87},
        {cell: name, text: Zagreb}, {text: 42}, {text: 93}, {text: 65}, {text: 37}, {text: 88}, {text: 60}, {text: 32},
        {cell: name, text: Madrid}, {text: 79}, {text: 62}, {text: 45}, {text: 28}, {text: 90}, {text: 73}, {text: 56},
        {cell: name, text: Bern}, {text: 37}, {text: 31}, {text: 25}, {text: 98}, {text: 92}, {text: 86}, {text: 80},
        {cell: name, text: Tallinn}, {text: 74}, {text: 79}, {text: 84}, {text: 89}, {text: 94}, {text: 20}, {text: 25},
        {cell: name, text: Sofia}, {text: 32}, {text: 48}, {text: 64}, {text: 80}, {text: 96}, {text: 33}, {text: 49},
      ]
templates:
  cell: {zstack: [{text: "{text}"}], border: {color: separator, width: 0.5}}
  name:
    zstack: [{text: "{text}", style: headline}]
    background: secondarySystemBackground
    border: {color: separator, width: 0.5}
  heading: {zstack: [{text: "{text}", style: headline, color: white}], background: systemIndigo}
animations:
  pan:
    fps: 10
    touches: true
    scrollIndicator: true
    steps:
      - drag: {by: 120, axis: cross, duration: 0.4}
      - together:
          - scroll: {to: end, axis: cross, duration: 0.5}
          - scroll: {to: bottom, duration: 0.5}
snapshots:
  - {scale: 1, offsets: [top, 150], crossOffsets: [0, 130]}
  - {scale: 1, offsets: [bottom], crossOffsets: [end], directions: [rtl]}
  - {scale: 0.5, animations: [pan]}
