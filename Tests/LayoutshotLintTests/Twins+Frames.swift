import Layoutshot

/// Mistakes that show in where elements lie.
extension Twins {
    static let ofFrames: [Twins] = [
        Twins(
            .hairlineGap, "five fifths", says: ["5 x 78.333 = 391.667 leaves 1.333 pt of 393 at 3x"],
            """
            device: {width: «393¦390», height: 480, scale: 3}
            sections: [{items: 100, layout: {group: {type: horizontal, height: 80, subitems: [{width: 20%}]}}}]
            """),
        Twins(
            .hairlineGap, "beside cells that are painted", says: ["3 x 106.5 = 319.5 leaves 0.5 pt"],
            """
            sections: [{items: 9, layout: {group: {type: horizontal, height: 80, subitem: {}, count: 3}}}]
            templates: {cell: {text: A«, background: systemRed¦»}}
            """),
        Twins(
            .hairlineGap, "unless the cells are inset", says: ["0.5 pt"],
            "sections: [{items: 9, layout: {group: {type: horizontal, height: 80, subitem: {«¦contentInsets: 0.5»}, count: 3}}}]"
        ),
        Twins(
            .hairlineGap, "unless a safe area lies beside it", says: ["0.5 pt"],
            """
            device: {width: 320, height: 480«¦, safeArea: {left: 15, right: 15}»}
            sections: [{items: 9, layout: {group: {type: horizontal, height: 80, subitem: {}, count: 3}}}]
            """),
        Twins(
            .hairlineGap, "flow", says: ["ends at 103.5 and the next starts at 103.667", "0.167 pt at 3x"],
            """
            device: {width: 414, height: 480, scale: «3¦2»}
            layout: {type: flow, itemSize: [103.5, 100], minimumLineSpacing: 0, minimumInteritemSpacing: 0}
            sections: [{items: 40}]
            """),
        Twins(
            .hairlineGap, "between rows, unless it was asked for", says: ["height 44 ends at 88", "0.5 pt"],
            """
            sections: [{items: 9, layout: {interGroupSpacing: «0¦0.5», group: {type: vertical, height: «44.2¦44», subitems: [{}]}}}]
            """),
        Twins(
            .lastRowSpacing, "mixed widths", says: ["20 pt apart on a full line", "10 pt on the last"],
            """
            layout: {type: flow, itemSize: [90, 40]}
            sections: [{items: [{itemSize: [«100¦90», 40]}, B, C, D, E]}]
            """),
        Twins(
            .overlap, "an estimated item in an absolute group",
            says: ["cell 0.0 (y 0 to 80) overlaps cell 0.1 (y 44 to 124) by 36 pt", "80 and its group's 44"],
            """
            sections:
              - items: {cycle: [{preferredHeight: 80}], count: 30}
                layout:
                  group: {type: horizontal, height: «44¦estimated(44)», subitems: [{height: estimated(44)}]}
                  boundarySupplementaryItems: [{elementKind: footer, alignment: bottom, height: 20}]
            """),
        Twins(
            .overlap, "a header that does not extend the boundary", says: ["header 0.0", "cell 0.0", "by 30 pt"],
            """
            sections:
              - items: 3
                layout:
                  contentInsets: {top: «0¦30»}
                  group: {type: vertical, height: 44, subitems: [{}]}
                  boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 30, extendsBoundary: false}]
            """),
        Twins(
            .overlap, "two headers, but not a button in one", says: ["do not stack", "by 30 pt"],
            """
            sections:
              - items: 3
                layout:
                  group: {type: vertical, height: 44, subitems: [{}]}
                  boundarySupplementaryItems:
                    - {elementKind: header, alignment: top, height: 30}
                    - {elementKind: more, alignment: topTrailing, height: 30, width: «100%¦60»}
            """),
        Twins(
            .overlap, "custom frames, unless they are layered", says: ["x 90 to 190", "by 10 pt"],
            """
            sections:
              - {items: 2, layout: {group: {type: custom, height: 50, frames: [[0, 0, 100, 50], {frame: [90, 0, 100, 50]«¦, zIndex: 1»}]}}}
            """),
        Twins(
            .overlap, "a crowded circle, but not the corners of a roomy one", says: ["cell 0."],
            "sections: [{items: «20¦12», layout: {group: {type: radial, height: 320, radius: 120, itemSize: [56, 56]}}}]"
        ),
        Twins(
            .pinnedOccluded, "under the layout's pinned header",
            says: ["header 0.0 is pinned", "the layout's banner", "from offset 0.5"],
            """
            layout: {boundarySupplementaryItems: [{elementKind: banner, alignment: top, height: 50, pinToVisibleBounds: «true¦false»}]}
            sections:
              - items: 40
                layout:
                  group: {type: vertical, height: 44, subitems: [{}]}
                  boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 30, pinToVisibleBounds: true}]
            """),
        Twins(
            .badgeOutsideContent, "in the first row and the last column",
            says: ["10 pt at the top edge (badge 0.0) and 10 pt at the trailing edge (badge 0.1)"],
            """
            x-badge: &badge {elementKind: badge, width: 20, height: 20, containerAnchor: {edges: [top, trailing], fractionalOffset: [0.5, -0.5]}}
            sections:
              - items: 400
                layout:
                  contentInsets: «0¦{top: 10, trailing: 10}»
                  group: {type: horizontal, height: 80, interItemSpacing: 12, subitem: {supplementaryItems: [*badge]}, count: 2}
            """),
        Twins(
            .badgeOutsideContent, "under the last of a million rows",
            says: ["10 pt at the bottom edge", "badge 0.999999"],
            """
            x-badge: &badge {elementKind: badge, width: 20, height: 20, containerAnchor: {edges: [bottom], fractionalOffset: [0, 0.5]}}
            sections:
              - items: {cycle: [{preferredHeight: 60}, {preferredHeight: 90}], count: 1000000}
                layout:
                  contentInsets: {bottom: «0¦10»}
                  group: {type: vertical, height: estimated(44), subitems: [{supplementaryItems: [*badge]}]}
            """),
        Twins(
            .badgeOutsideContent, "at the end of a row that scrolls sideways",
            says: ["10 pt at the trailing edge", "badge 0.99999"],
            """
            x-badge: &badge {elementKind: badge, width: 20, height: 20, containerAnchor: {edges: [trailing], fractionalOffset: [0.5, 0]}}
            sections:
              - items: 100000
                layout:
                  orthogonalScrollingBehavior: continuous
                  contentInsets: {trailing: «0¦10»}
                  group: {type: vertical, width: 105, height: 80, subitems: [{supplementaryItems: [*badge]}]}
            """),
        Twins(
            .pagingDrift, "flow", says: ["every 330 pt but a page is 320", "drift 10 pt a page"],
            """
            layout: {type: flow, scrollDirection: horizontal, isPagingEnabled: true, itemSize: [320, 480], minimumLineSpacing: «10¦0»}
            sections: [{items: 5}]
            """),
        Twins(
            .pagingDrift, "an orthogonal section", says: ["drift 10 pt a page", "groupPaging"],
            """
            sections:
              - items: 5
                layout: {orthogonalScrollingBehavior: «paging¦groupPaging», interGroupSpacing: 10, group: {type: vertical, height: 90, subitems: [{}]}}
            """),
        Twins(
            .lineNearlyFits, "exact thirds",
            says: ["3 items of 112.667", "floating-point error", "holds only 2", "to 112"],
            """
            device: {width: 402, height: 778, scale: 3}
            layout: {type: flow, itemSize: [«112.66666666666667¦112», 90], minimumInteritemSpacing: 16, sectionInset: 16}
            sections: [{items: 9}]
            """),
        Twins(
            .lineNearlyFits, "thirds rounded up", says: ["pass a line of 320 by 0.1 pt", "to 106"],
            """
            layout: {type: flow, itemSize: [106.7, 90], minimumInteritemSpacing: 0}
            sections: [{items: «3¦2»}]
            """),
        Twins(
            .pagingDrift, "estimated groups", says: ["110 pt", "page 1 rests at 110 but its group starts at 210"],
            """
            sections:
              - items: {cycle: [{preferredWidth: 200}], count: 9}
                layout:
                  orthogonalScrollingBehavior: groupPaging
                  interGroupSpacing: 10
                  group: {type: horizontal, width: estimated(«100¦200»), height: 90, subitems: [{}]}
            """),
        Twins(
            .pagingDrift, "two cells a page", says: ["every 310 pt", "drift 10 pt a page"],
            """
            layout: {type: flow, scrollDirection: horizontal, isPagingEnabled: true, itemSize: [«145¦150», 480]}
            sections: [{items: 9}]
            """),
    ]
}
