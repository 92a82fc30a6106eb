# A music app's home: paging cards, a shelf, a list, and a mini player over the tab bar.
tintColor: {light: "#e6275a", dark: "#ff5c85"}
chrome:
  largeTitle: {en: Good Evening, de: Guten Abend}
  material: regular
  leadingButtons: [{symbol: line.3.horizontal}]
  trailingButtons: [{symbol: bell}, {symbol: person.crop.circle}]
  tabs:
    - {title: {en: Home, de: Start}, symbol: house.fill}
    - {title: {en: Radio, de: Radio}, symbol: antenna.radiowaves.left.and.right}
    - {title: {en: Library, de: Mediathek}, symbol: music.note.list}
    - {title: {en: Search, de: Suchen}, symbol: magnifyingglass}
contentInset: {bottom: 64}

x-shelf: &shelf
  orthogonalScrollingBehavior: groupPaging
  interGroupSpacing: 12
  contentInsets: {horizontal: 16, bottom: 8}
  boundarySupplementaryItems: [{elementKind: header, alignment: top, height: estimated(44)}]

sections:
  - id: mixes
    cell: mix
    items:
      - {art: night-drive, title: {en: Night Drive, de: Nachtfahrt}, songs: 42, note: {en: Made for you, de: Für dich}}
      - {art: slow-tide, title: {en: Slow Tide, de: Stille See}, songs: 28, note: {en: Wind down, de: Zur Ruhe}}
      - {art: first-light, title: {en: First Light, de: Morgenrot}, songs: 35, note: {en: Wake up, de: Aufwachen}}
    layout:
      <<: *shelf
      boundarySupplementaryItems: []
      contentInsets: {horizontal: 16, top: 4, bottom: 10}
      group: {type: horizontal, width: 240, height: 270, subitems: [{}]}

  - id: recent
    title: {en: Recently Played, de: Zuletzt gespielt}
    cell: album
    items:
      - {art: paper-suns, title: Paper Suns, genre: {en: Indie pop, de: Indie-Pop}}
      - {art: blue-keys, title: Blue Keys, genre: {en: Piano jazz, de: Piano-Jazz}}
      - {art: wildflowers, title: Flora, genre: Folk}
      - {art: citrus, title: Citrus, genre: Funk}
      - {art: signal, title: Signal, genre: {en: Electronic, de: Elektronik}}
    layout:
      <<: *shelf
      group: {type: horizontal, width: 146, height: estimated(190), subitems: [{}]}

  - id: radio
    cell: station
    items: [{title: {en: Evening Radio, de: Abendradio}, note: {en: On air now, de: Jetzt auf Sendung}}]
    layout:
      contentInsets: {top: 6, bottom: 10}
      group: {type: vertical, height: 250, subitems: [{}]}

  - id: songs
    title: {en: On Repeat, de: In Dauerschleife}
    cell: song
    items:
      - {art: quiet-rooms, title: Open Door, album: Quiet Rooms, time: "3:48", playing: true}
      - {art: citrus, title: Pink Grapefruit, album: Citrus, time: "2:56"}
      - {art: signal, title: Standing Wave, album: Signal, time: "5:12"}
      - {art: wildflowers, title: Daisy Chain, album: Flora, time: "3:21"}
      - {art: blue-keys, title: Left Hand Waltz, album: Blue Keys, time: "4:05"}
      - {art: paper-suns, title: Cut and Fold, album: Paper Suns, time: "3:33"}
    layout:
      <<: *shelf
      orthogonalScrollingBehavior: none
      interGroupSpacing: 0
      group: {type: vertical, height: estimated(62), subitems: [{}]}

overlays:
  - {align: bottom, margin: {horizontal: 21, bottom: 8}, template: player}

templates:
  header:
    padding: {vertical: 9}
    spacing: 6
    hstack:
      - {text: "{title}", style: title2, weight: bold}
      - {symbol: chevron.forward, style: subheadline, weight: bold, color: tertiaryLabel}
  mix:
    align: bottom
    cornerRadius: 22
    clip: true
    zstack:
      - image: "art/music/{art}.svg"
      - width: fill
        align: bottom
        padding: 16
        spacing: 8
        color: white
        maxTextSize: xxLarge
        hstack:
          - width: fill
            spacing: 1
            vstack:
              - {text: "{note}", style: caption2, weight: bold, textCase: upper, tracking: 1, opacity: 0.75}
              - {text: "{title}", style: title2, weight: bold, minimumScaleFactor: 0.7, textShadow: {radius: 6}}
              - {text: {en: "{songs} songs", de: "{songs} Titel"}, style: footnote, opacity: 0.75}
          - {symbol: play.fill, size: 18, color: black, width: 44, height: 44, background: white, cornerRadius: capsule}
  station:
    align: bottom
    zstack:
      - image: {light: art/music/radio.svg, dark: art/music/radio-night.svg}
      - material: thin
        padding: {horizontal: 16, vertical: 12}
        maxTextSize: xxLarge
        hstack:
          - width: fill
            vstack:
              - {text: "{title}", style: headline}
              - {text: "{note}", style: footnote, opacity: 0.7}
          - {symbol: play.circle.fill, size: 30}
  album:
    vstack:
      - {image: "art/music/{art}.svg", aspectRatio: 1, cornerRadius: 14, border: {width: 0.5, color: quaternaryLabel}}
      - {text: "{title}", style: subheadline, weight: medium, padding: {top: 7}, lines: 2}
      - {text: "{genre}", style: footnote, color: secondaryLabel, lines: 2}
  song:
    padding: {vertical: 6}
    spacing: 12
    hstack:
      - {image: "art/music/{art}.svg", width: 50, height: 50, cornerRadius: 9, border: {width: 0.5, color: quaternaryLabel}}
      - width: fill
        spacing: 2
        lines: 2
        vstack:
          - {text: "{title}", style: callout, weight: medium}
          - {text: "{album} · {time}", style: footnote, color: secondaryLabel}
      - {if: playing, symbol: waveform, color: tintColor}
      - {symbol: ellipsis, color: secondaryLabel}
  player:
    material: regular
    cornerRadius: capsule
    border: {width: 0.7, color: {light: "#0000000d", dark: "#ffffff24"}}
    shadow: {radius: 22, offset: [0, 4], color: "#00000024"}
    padding: {vertical: 8, leading: 16, trailing: 20}
    spacing: 10
    maxTextSize: xLarge
    hstack:
      - {image: art/music/quiet-rooms.svg, width: 36, height: 36, cornerRadius: 8}
      - width: fill
        vstack:
          - {text: Open Door, style: subheadline, weight: semibold}
          - {text: Quiet Rooms, style: caption1, color: secondaryLabel}
      - {symbol: pause.fill, size: 20, padding: {trailing: 10}}
      - {symbol: forward.fill, size: 20}

snapshots:
  - {scale: 1, offsets: [top], appearances: [light, dark], locales: [en, de]}
  - {scale: 1, offsets: [bottom]}
