/// The scenes that are measured, as YAML. All are for an iPhone 16: 1179 x 2556 pixels.
enum Scenes {
    /// About 25 cards a screen, each with its own art, a shadow and two lines of text, under a header.
    static func cards(count: Int, pinsHeader: Bool = true, more: String = "") -> String {
        """
        background: systemGroupedBackground
        sections:
          - title: Cards
            items: \(count)
            layout:
              group: {type: horizontal, height: 112, subitem: {}, count: 4, interItemSpacing: 11}
              interGroupSpacing: 12
              contentInsets: 14
              boundarySupplementaryItems:
                - {elementKind: header, alignment: top, height: 44, pinToVisibleBounds: \(pinsHeader)}
        templates:
          cell:
            vstack:
              - {image: placeholder, height: 72}
              - {text: "Card {number}", size: 12, weight: semibold, padding: {top: 5, horizontal: 6}}
              - {text: "Section {section}", size: 10, color: secondaryLabel, padding: {horizontal: 6}}
            background: systemBackground
            cornerRadius: 12
            clip: true
            shadow: {radius: 8, offset: [0, 3], color: "#00000033"}
        \(more)
        """
    }

    /// A navigation bar and a tab bar, as a key to add to a scene.
    static func bars(of material: String) -> String {
        "chrome: {title: Cards, material: \(material), tabs: [{title: Home, symbol: house}, {title: Saved, symbol: heart}]}"
    }

    static func grid(count: Int) -> String {
        "sections: [{items: \(count), layout: {group: {type: horizontal, height: 80, subitem: {}, count: 5}}}]"
    }

    static func flow(count: Int) -> String {
        "layout: {type: flow, itemSize: [70, 70]}\nsections: [{items: \(count)}]"
    }

    static func masonry(count: Int) -> String {
        """
        sections:
          - items: {cycle: [{aspectRatio: 1}, {aspectRatio: 0.6}, {aspectRatio: 1.5}, {aspectRatio: 0.8}], count: \(count)}
            layout: {group: {type: masonry, columns: 3, spacing: 8}}
        """
    }

    /// Every row has its own text, so none is measured for another.
    static func selfSizingList(count: Int) -> String {
        """
        sections: [{items: \(count), layout: {group: {type: vertical, height: estimated(60), subitems: [{}]}}}]
        templates: {cell: {text: "Row {number} has enough words in it to wrap onto a second line", lines: 0, padding: 12}}
        """
    }
}
