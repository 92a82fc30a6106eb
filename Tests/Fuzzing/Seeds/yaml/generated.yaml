direction: rtl
sections:
  - items: {cycle: [{aspectRatio: 1.5, x: 1, y: 2}, {aspectRatio: "3:4", x: 5, y: -1}], count: 7}
    layout: {group: {type: masonry, columns: 3, spacing: 4, extraHeight: 10}}
  - {items: 5, layout: {group: {type: radial, height: 200, radius: 60, itemSize: [30, 30]}}}
  - {items: 4, layout: {group: {type: stack, height: 120, center: [60, 60], spread: 9, count: 2}}}
  - {items: 6, layout: {group: {type: wave, amplitude: 40, wavelength: 200, spacing: -5}}}
  - items: [{x: 1, y: 2}, {x: 3, y: 4}]
    layout: {group: {type: scatter, height: 100, x: x, y: {field: y, from: 9, to: 0}}}
