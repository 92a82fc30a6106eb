# Rows of small tiles, each of which scrolls freely under its header.
layout:
  section:
    group: {type: horizontal, width: 20%, height: fractionalWidth(0.3), subitems: [{contentInsets: {horizontal: 5}}]}
    orthogonalScrollingBehavior: continuous
    contentInsets: {vertical: 10, horizontal: 5}
    boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 30, contentInsets: 5}]
sections:
  - title: Today
    items:
      - {title: Clock, symbol: clock.fill, value: "9:41", tint: systemIndigo}
      - {title: Weather, symbol: sun.max.fill, value: "21°", tint: systemOrange}
      - {title: Events, symbol: calendar, value: "3", tint: systemRed}
      - {title: Mail, symbol: envelope.fill, value: "12", tint: systemBlue}
      - {title: Battery, symbol: bolt.fill, value: "86%", tint: systemGreen}
      - {title: Notes, symbol: doc.text.fill, value: "8", tint: systemBrown}
      - {title: Parcels, symbol: cube.box.fill, value: "1", tint: systemTeal}
  - title: Home
    items:
      - {title: Lights, symbol: lightbulb.fill, value: "4 on", tint: systemOrange}
      - {title: Heating, symbol: flame.fill, value: "19°", tint: systemPink}
      - {title: Doors, symbol: lock.fill, value: "Shut", tint: systemTeal}
      - {title: Plants, symbol: leaf.fill, value: "2 dry", tint: systemGreen}
      - {title: Speaker, symbol: hifispeaker.fill, value: "40%", tint: systemPurple}
  - title: Health
    items:
      - {title: Pulse, symbol: heart.fill, value: "62", tint: systemPink}
      - {title: Sleep, symbol: moon.fill, value: "7:40", tint: systemIndigo}
      - {title: Water, symbol: drop.fill, value: "5 cups", tint: systemCyan}
      - {title: Meals, symbol: fork.knife, value: "2", tint: systemBrown}
      - {title: Streak, symbol: trophy.fill, value: "18", tint: systemOrange}
  - title: Travel
    items:
      - {title: Flight, symbol: airplane, value: "14:05", tint: systemBlue}
      - {title: Tram, symbol: tram.fill, value: "4 min", tint: systemGreen}
      - {title: Car, symbol: car.fill, value: "73%", tint: systemRed}
      - {title: Places, symbol: map.fill, value: "27", tint: systemPurple}
      - {title: Snow, symbol: snowflake, value: "30 cm", tint: systemCyan}
  - title: Media
    items:
      - {title: Music, symbol: music.note, value: "214", tint: systemRed}
      - {title: Books, symbol: book.fill, value: "p. 88", tint: systemOrange}
      - {title: Films, symbol: film.fill, value: "6", tint: systemIndigo}
      - {title: Photos, symbol: camera.fill, value: "932", tint: systemTeal}
      - {title: Games, symbol: gamecontroller.fill, value: "5", tint: systemPink}
templates:
  header: {text: "{title}", size: 16, weight: semibold}
  cell:
    spacing: 6
    vstack:
      - height: fill
        background: "{tint}"
        cornerRadius: 16
        clip: true
        color: white
        zstack:
          - background: {gradient: ["#ffffff30", "#00000020"]}
          - {align: center, spacing: 6, vstack: [{symbol: "{symbol}", size: 26}, {text: "{value}", size: 15, weight: bold}]}
      - {text: "{title}", style: caption1, align: center}
snapshots: {scale: 1, offsets: [top]}
