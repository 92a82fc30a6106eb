# A store's front page: a paging hero, half-width cards with badges, and columns of three rows.
device: iphone-16
chrome:
  largeTitle: Discover
  tabs:
    - {title: Discover, symbol: sparkles}
    - {title: Games, symbol: gamecontroller.fill}
    - {title: Library, symbol: square.stack.fill}
    - {title: Search, symbol: magnifyingglass}

x-shelf: &shelf
  orthogonalScrollingBehavior: groupPaging
  interGroupSpacing: 10
  contentInsets: {horizontal: 16, bottom: 10}
  boundarySupplementaryItems:
    - {elementKind: header, template: sectionHeader, alignment: top, height: estimated(44)}

x-wide: &wide {minWidth: 414, contentInsets: {horizontal: 20}}

x-cards: &cards
  <<: *shelf
  group:
    type: horizontal
    width: 44.66%
    height: estimated(150)
    subitems:
      - supplementaryItems:
          - {elementKind: badge, width: estimated(44), height: estimated(20),
             containerAnchor: {edges: [top, leading], absoluteOffset: [8, 8]}}
  when:
    - *wide
    - {minWidth: 680, group: {width: 22.86%}}
    - {minTextSize: ax1, group: {width: 361}}

x-rows: &rows
  <<: *shelf
  group: {type: vertical, width: 91.86%, height: estimated(228), count: 3, repeatingSubitem: {height: estimated(76)}}
  when:
    - *wide
    - {minWidth: 680, interGroupSpacing: 28, group: {width: 45.8%}}

sections:
  - id: featured
    cell: hero
    items:
      - {eyebrow: NEW SEASON, title: Summit Trails, subtitle: Forty routes above the clouds, art: dusk peaks}
      - {eyebrow: EDITORS’ CHOICE, title: Slow Tide, subtitle: Sounds for falling asleep, art: lagoon sea}
      - {eyebrow: MAJOR UPDATE, title: Orbit Garden, subtitle: Grow a very small planet, art: meadow orbs}
      - {eyebrow: NOW AVAILABLE, title: Dune Runner, subtitle: Race the setting sun, art: amber dunes}
    layout:
      orthogonalScrollingBehavior: groupPaging
      interGroupSpacing: 10
      contentInsets: {horizontal: 16, top: 2, bottom: 12}
      group: {type: horizontal, width: 91.86%, height: 198, subitems: [{}]}
      when:
        - *wide
        - {minWidth: 680, group: {width: 62%, height: 290}}
        - {verticalSizeClass: compact, group: {width: 47%, height: 200}}
        - {minTextSize: ax1, group: {height: 420}}

  - id: collections
    title: Made for You
    fields: {action: See All}
    cell: collection
    items:
      - {title: Weekend Outside, subtitle: 12 apps, badge: NEW, art: lagoon dunes}
      - {title: Deep Focus, subtitle: 8 apps, art: ember rings}
      - {title: Night Owls, subtitle: 15 games, badge: SALE, art: midnight peaks}
      - {title: By the Sea, subtitle: 9 apps, art: sky sea}
      - {title: Small Wonders, subtitle: 11 games, art: rose orbs}
      - {title: Early Start, subtitle: 7 apps, art: amber sea}
    layout: *cards

  - id: charts
    title: Top This Week
    fields: {action: See All}
    cell: appRow
    items:
      - {title: Sketchbook, subtitle: Draw with real ink, symbol: pencil, tint: "#ff7a1a", action: Get}
      - {title: Night Sky, subtitle: A planetarium in your pocket, symbol: moon.fill, tint: "#4338ca", action: $2.99}
      - {title: Seedling, subtitle: Keep your plants alive, symbol: leaf.fill, tint: "#1fa855", action: Get}
      - {title: Waveform, subtitle: Record and trim anywhere, symbol: waveform, tint: "#f0306a", action: Open}
      - {title: Raincheck, subtitle: Weather by the minute, symbol: cloud.fill, tint: "#1492f0", action: Get}
      - {title: Brew Timer, subtitle: A better cup each morning, symbol: clock, tint: "#9a6238", action: $0.99}
      - {title: Margins, subtitle: Notes on what you read, symbol: bookmark.fill, tint: "#e5383b", action: Get}
      - {title: Postcard, subtitle: Mail a photo for real, symbol: paperplane.fill, tint: "#0fa3b1", action: Get}
      - {title: Streak, subtitle: Small habits that last, symbol: flame.fill, tint: "#9333ea", action: Get}
    layout: *rows

  - id: games
    title: Games We Love
    fields: {action: See All}
    cell: collection
    items:
      - {title: Paper Peaks, subtitle: Adventure, art: meadow peaks}
      - {title: Ripple, subtitle: Puzzle, badge: NEW, art: sky rings}
      - {title: Last Light, subtitle: Strategy, art: plum sea}
      - {title: Moon Hop, subtitle: Arcade, art: lilac orbs}
      - {title: Long Shore, subtitle: Simulation, art: forest dunes}
    layout: *cards

templates:
  hero:
    align: bottom
    cornerRadius: 22
    clip: true
    zstack:
      - image: "placeholder:{art}"
      - width: fill
        align: bottom
        spacing: 12
        padding: {top: 22, horizontal: 18, bottom: 16}
        background: {gradient: [clear, "#00000070"]}
        color: white
        hstack:
          - width: fill
            vstack:
              - {text: "{eyebrow}", style: caption2, weight: bold, opacity: 0.8}
              - {text: "{title}", style: title1, weight: bold}
              - {text: "{subtitle}", style: subheadline, opacity: 0.9}
          - {text: Get, style: subheadline, weight: bold, align: center, maxTextSize: xxxLarge, priority: 1,
             minWidth: 72, padding: {horizontal: 14, vertical: 5}, color: black, background: white, cornerRadius: capsule}
    # Large text would cover the art, so it moves below it.
    accessibilitySizes:
      background: secondarySystemBackground
      vstack:
        - {image: "placeholder:{art}", priority: -1}
        - padding: 16
          maxTextSize: ax3
          vstack:
            - {text: "{eyebrow}", style: caption2, weight: bold, color: systemBlue}
            - {text: "{title}", style: title1, weight: bold, lines: 2}
            - {text: "{subtitle}", style: subheadline, color: secondaryLabel, lines: 3}
  collection:
    vstack:
      - {image: "placeholder:{art}", aspectRatio: "8:5", cornerRadius: 14}
      - {text: "{title}", style: subheadline, weight: medium, padding: {top: 6}, accessibilitySizes: {lines: 2}}
      - {text: "{subtitle}", style: footnote, color: secondaryLabel}
  badge:
    {if: badge, text: "{badge}", style: caption2, weight: bold, maxTextSize: ax1, color: black,
     padding: {horizontal: 8, vertical: 3}, background: "#fffffff0", cornerRadius: capsule}

animations:
  browse:
    fps: 30
    touches: true
    steps:
      - wait: 0.6
      - drag: {section: featured, by: 150, duration: 0.25, curve: easeIn, velocity: 1200}
      - wait: 0.4
      - fling: {section: collections, velocity: 900}
      - wait: 0.3
      - fling: {velocity: 2000}
      - wait: 0.5
      - together:
          - scroll: {to: top, duration: 0.45}
          - scroll: {section: featured, to: 0, duration: 0.45}
          - scroll: {section: collections, to: 0, duration: 0.45}

snapshots:
  - {offsets: [top]}
  - {scale: 1, offsets: [top, bottom], appearances: [dark]}
  - {scale: 1, offsets: [top], textSizes: [ax5]}
  - {scale: 1, offsets: [top], devices: [ipad-air]}
