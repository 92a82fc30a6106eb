# A decoration repeats behind each line; its negative inset puts the shelf under the albums.
background: {light: "#f6efe4", dark: "#211b15"}
layout:
  type: flow
  itemSize: [100, 100]
  minimumLineSpacing: 36
  sectionInset: {top: 8, horizontal: 24, bottom: 34}
  headerReferenceSize: [0, 44]
  decorationItems: [{elementKind: shelf, repeat: group, contentInsets: {top: 100, horizontal: 10, bottom: -12}}]
sections:
  - {title: Jazz, items: 5}
  - {title: Field recordings, items: 3}
  - {title: Ambient, items: 7}
templates:
  header: {text: "{title}", style: title3, weight: bold, padding: {horizontal: 24}}
  cell: {image: placeholder, cornerRadius: 3, shadow: {radius: 5, offset: [2, -1], color: "#00000040"}}
  shelf:
    background: {gradient: ["#c8975f", "#96653a"]}
    cornerRadius: 3
    shadow: {radius: 10, offset: [0, 6], color: "#00000045"}
snapshots: {scale: 1}
