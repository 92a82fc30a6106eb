import Layoutshot

/// What does not fit, and estimates that do nothing.
extension Twins {
    static let ofRoom: [Twins] = [
        Twins(
            .noRoom, "insets", says: ["16 + 16", "the smallest width that works is 33"],
            """
            device: {width: «32¦33», height: 480}
            sections: [{items: 3, layout: {contentInsets: 16, group: {type: vertical, height: 44, subitems: [{}]}}}]
            """),
        Twins(
            .itemExceedsContainer, "flow", says: ["340 > 320"],
            """
            layout: {type: flow, itemSize: [«320¦300», 50], sectionInset: 10}
            sections: [{items: 30}]
            """),
        Twins(
            .itemExceedsContainer, "one flow item of several", says: ["350 > 320"],
            """
            layout: {type: flow, sectionInset: 10}
            sections: [{items: [{itemSize: [200, 50]}, {itemSize: [«330¦300», 50]}]}]
            """),
        Twins(
            .itemExceedsContainer, "edge spacing", says: ["336 > 320"],
            """
            sections:
              - {items: 3, layout: {group: {type: horizontal, height: 44, subitems: [{«edgeSpacing¦contentInsets»: {leading: 8, trailing: 8}}]}}}
            """),
        Twins(
            .itemExceedsContainer, "a group wider than the view", says: ["0 + 375 = 375 > 320", "55 pt"],
            "sections: [{items: 30, layout: {group: {type: horizontal, width: «375¦320», height: 44, subitems: [{}]}}}]"
        ),
        Twins(
            .itemExceedsContainer, "a repeated full-width item", says: ["cell 0.1", "640 > 320"],
            "sections: [{items: 4, layout: {group: {type: horizontal, height: 44, «repeatingSubitem¦subitem»: {}, count: 2}}}]"
        ),
        Twins(
            .subitemNeverPlaced, "two whole subgroups", says: ["subitem 2 of 2", "640 > 320"],
            """
            x-column: &column {type: vertical, width: «100%¦50%», subitems: [{}]}
            sections: [{items: 4, layout: {group: {type: horizontal, height: 44, subitems: [*column, *column]}}}]
            """),
        Twins(
            .estimateHasNoEffect, "a full-height item", says: ["estimate of 44"],
            """
            sections: [{items: [A], layout: {group: {type: horizontal, height: estimated(44), subitems: [{«height: 100%¦»}]}}}]
            templates: {cell: {text: "{title}"}}
            """),
        Twins(
            .estimateHasNoEffect, "a full-height item in a nested group", says: ["estimate of 44"],
            """
            x-row: &row {type: horizontal, subitems: [{«height: 100%¦»}]}
            sections: [{items: [A], layout: {group: {type: vertical, height: estimated(44), subitems: [*row]}}}]
            templates: {cell: {text: "{title}"}}
            """),
        Twins(
            .estimateHasNoEffect, "subitem and count", says: ["divides the group's height", "estimate of 80"],
            """
            sections: [{items: [A, B], layout: {group: {type: vertical, height: estimated(80), «subitem¦repeatingSubitem»: {}, count: 2}}}]
            templates: {cell: {text: "{title}"}}
            """),
        Twins(
            .estimateHasNoEffect, "a preferred height below the first screen", says: ["section 1", "preferredHeight"],
            """
            x-rows: &rows {group: {type: vertical, height: 100, subitems: [{}]}}
            sections: [{items: 9, layout: *rows}, {items: [{preferredHeight: «60¦100»}], layout: *rows}]
            """),
        Twins(
            .estimateUnmeasured, "a placeholder", says: ["its estimate is drawn"],
            "sections: [{items: [{«title¦preferredHeight»: 60}], layout: {group: {type: vertical, height: estimated(44), subitems: [{}]}}}]"
        ),
        Twins(
            .insetsIgnored, "along the estimate", says: ["8 and 8", "edgeSpacing"],
            """
            sections:
              - items: [{preferredHeight: 60}]
                layout: {group: {type: vertical, height: estimated(44), subitems: [{contentInsets: {«vertical¦horizontal»: 8}}]}}
            """),
        Twins(
            .emptySectionTakesSpace, "compositional", says: ["76 pt: header 44 + insets 20 + interSectionSpacing 12"],
            """
            layout:
              interSectionSpacing: 12
              section:
                contentInsets: 10
                group: {type: vertical, height: 44, subitems: [{}]}
                boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 44}]
            sections: [{items: 40}, {items: «0¦1»}, {items: 2}]
            """),
        Twins(
            .emptySectionTakesSpace, "only spacing", says: ["12 pt: interSectionSpacing 12"],
            """
            layout: {interSectionSpacing: «12¦0», section: {contentInsets: 10, group: {type: vertical, height: 44, subitems: [{}]}}}
            sections: [{items: 0}, {items: 2}]
            """),
        Twins(
            .emptySectionTakesSpace, "flow", says: ["50 pt: insets 20 + footer 30"],
            """
            layout: {type: flow, sectionInset: 10, footerReferenceSize: [0, 30]}
            sections: [{items: 2}, {items: 0«¦, layout: {sectionInset: 0, footerReferenceSize: [0, 0]}»}]
            """),
        Twins(
            .textTruncated, "a long title at a large size",
            says: ["'Datenschutzeinstellungen' in cell 0.1", "1 line of 320 pt"],
            """
            textSize: «ax5¦large»
            sections: [{items: [Ton, Datenschutzeinstellungen], layout: {group: {type: vertical, height: 80, subitems: [{}]}}}]
            templates: {cell: {text: "{title}"}}
            """),
        Twins(
            .textTruncated, "a cell that is too low for its lines", says: ["a height of 30"],
            """
            sections: [{items: ["One\\nTwo"], layout: {group: {type: vertical, height: «30¦44», subitems: [{}]}}}]
            templates: {cell: {text: "{title}", lines: 0}}
            """),
        Twins(
            .textTruncated, "a cell that is too low for one line", says: ["needs a height of 20.5", "5.5 pt outside"],
            """
            sections: [{items: [One], layout: {group: {type: vertical, height: «10¦20», subitems: [{}]}}}]
            templates: {cell: {text: "{title}"}}
            """),
        Twins(
            .textTruncated, "far along a row that scrolls sideways", says: ["cell 0.7"],
            """
            sections:
              - items: [A, B, C, D, E, F, G, «Much too long for a card of this width¦H», I, J, K, L, M, N]
                layout: {orthogonalScrollingBehavior: continuous, group: {type: vertical, width: 150, height: 80, subitems: [{}]}}
            templates: {cell: {text: "{title}"}}
            """),
        Twins(
            .missingGlyph, "a character of private use", says: ["'Logo \u{10FFFD}' in cell 0.0"],
            """
            sections: [{items: ["Logo «\u{10FFFD}¦é»"], layout: {group: {type: vertical, height: 44, subitems: [{}]}}}]
            templates: {cell: {text: "{title}"}}
            """),
    ]
}
