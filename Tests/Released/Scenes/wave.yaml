# Items along a sine.
sections:
  - items: 36
    cell: bead
    layout:
      group: {type: wave, amplitude: 130, wavelength: 576, itemSize: [44, 44], spacing: 4}
      contentInsets: {vertical: 10}
templates:
  bead: {image: placeholder, cornerRadius: capsule}
snapshots: {scale: 1}
