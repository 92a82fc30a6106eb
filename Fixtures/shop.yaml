# A shop: a search field, pinned chips, and masonry whose cells are as high as their pictures and captions.
symbols: art/symbols
colors:
  clay: {light: "#b5482a", dark: "#f0916b"}
  paper: {light: "#fbf7f2", dark: "#161311"}
  card: {light: "#f3e2cf", dark: "#33261f"}
tintColor: clay
background: paper
chrome:
  title: {en: Home Goods, fr: Maison}
  material: regular
  search: {en: "Search lamps, vases, chairs", fr: "Lampes, vases, fauteuils"}
  leadingButtons: [{symbol: line.3.horizontal}]
  trailingButtons: [{symbol: slider.horizontal.3}]
  tabs:
    - {title: {en: Shop, fr: Boutique}, symbol: armchair}
    - {title: {en: Saved, fr: Favoris}, symbol: heart.fill}
    - {title: {en: Cart, fr: Panier}, symbol: cart.fill, badge: 2}
    - {title: {en: Account, fr: Compte}, symbol: person.fill}

sections:
  - id: rooms
    cell: filter
    items:
      - {title: {en: All, fr: Tout}, selected: true}
      - {title: {en: Lamps, fr: Lampes}}
      - {title: {en: Pottery, fr: Grès}}
      - {title: {en: Chairs, fr: Sièges}}
      - {title: {en: Plants, fr: Plantes}}
    layout:
      pinToVisibleBounds: true
      orthogonalScrollingBehavior: continuous
      interGroupSpacing: 6
      contentInsets: {horizontal: 16, top: 4, bottom: 10}
      group: {type: horizontal, width: estimated(80), height: estimated(34), subitems: [{}]}

  - id: offer
    cell: offer
    items: [{title: {en: The reading corner, fr: Le coin lecture}, off: 0.3}]
    layout:
      contentInsets: {horizontal: 16, top: 2}
      group: {type: vertical, height: estimated(150), subitems: [{}]}

  - id: goods
    cell: product
    items:
      - {art: lamp, title: {en: Brass dome lamp, fr: Lampe dôme en laiton}, price: 84, was: 120, off: -0.3, stars: 4.9}
      - {art: vase, title: {en: Terracotta vase, fr: Vase en terre cuite}, price: 38, stars: 4.7, saved: true}
      - {art: chair, title: {en: Velvet armchair, fr: Fauteuil en velours}, price: 392, was: 490, off: -0.2, stars: 4.8}
      - {art: teapot, title: {en: Indigo teapot, fr: Théière indigo}, price: 46, stars: 4.6}
      - {art: plant, title: {en: Leafy plant in a fluted white pot, fr: Plante verte et son pot cannelé}, price: 29, stars: 4.8}
      - {art: mugs, title: {en: Two stoneware mugs, fr: Deux tasses en grès}, price: 32, stars: 4.9, saved: true}
      - {art: candle, title: {en: Sage candle, fr: Bougie à la sauge}, price: 18, stars: 4.5}
      - {art: clock, title: {en: Oak wall clock, fr: Horloge en chêne}, price: 64, stars: 4.7}
    layout:
      contentInsets: 16
      group: {type: masonry, columns: {minWidth: 160, atLeast: 2}, spacing: 13, itemHeight: estimated(260)}

templates:
  filter:
    text: "{title}"
    style: subheadline
    weight: medium
    padding: {horizontal: 13, vertical: 8}
    cornerRadius: capsule
    border: {width: 1, color: separator}
    selected: {background: label, color: paper, border: {width: 0}}
  offer:
    background: card
    cornerRadius: 22
    clip: true
    align: bottom
    maxTextSize: xxLarge
    hstack:
      - width: fill
        alignSelf: center
        align: leading
        spacing: 6
        padding: {leading: 18, vertical: 18}
        lines: 3
        vstack:
          - {text: {en: This week, fr: Cette semaine}, style: caption2, weight: bold, textCase: upper, tracking: 1.2, color: clay}
          - {text: "{title}", font: Noto Serif, style: title2, weight: bold}
          - text: [{text: {en: "Up to {off} off ", fr: "Jusqu’à −{off} "}, format: percent}, {symbol: arrow.forward, size: 12}]
            style: subheadline
            weight: semibold
            color: clay
      - {image: {light: art/shop/room-day.svg, dark: art/shop/room-night.svg}, width: 200, height: 150}
  product:
    spacing: 3
    padding: {bottom: 6}
    lines: 0
    vstack:
      - align: top
        zstack:
          - {image: "art/shop/{art}.svg", cornerRadius: 18}
          - padding: 8
            align: top
            hstack:
              - {if: off, text: "{off}", format: percent, size: 12, weight: bold, color: white, background: "#b5482a",
                 padding: {horizontal: 8, vertical: 4}, cornerRadius: capsule}
              - spacer
              - {unless: saved, template: heart, with: {mark: heart}}
              - {if: saved, template: heart, with: {mark: heart.fill}, color: clay}
      - {text: "{title}", style: subheadline, weight: medium, padding: {top: 5}}
      - align: firstBaseline
        hstack:
          - currency: EUR
            decimals: 0
            style: subheadline
            width: fill
            text:
              - {text: "{price} ", weight: bold}
              - {if: was, text: "{was}", style: footnote, strikethrough: true, color: secondaryLabel}
          - style: caption1
            color: secondaryLabel
            format: number
            maxTextSize: xLarge
            text: [{symbol: star.fill, size: 10, color: systemOrange}, " {stars}"]
  heart: {symbol: "{mark}", size: 14, weight: semibold, width: 32, height: 32, cornerRadius: capsule, material: thick}

snapshots:
  - {scale: 1, offsets: [top], appearances: [light, dark], locales: [en, fr]}
  - {scale: 1, offsets: [420]}
