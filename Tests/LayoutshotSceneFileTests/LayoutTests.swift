import Foundation
import LayoutshotLayout
import LayoutshotScene
import Testing

@testable import LayoutshotSceneFile

@Suite struct LayoutTests {
    private func section(_ yaml: String, width: CGFloat = 400, traits: Traits = Traits()) throws -> SectionLayout {
        try SectionLayoutKeys.layout.read(yaml)(LayoutEnvironment(width: width, traits: traits))
    }

    /// How the top group arranges its items, in a few words.
    private func arrangement(_ layout: SectionLayout) -> String {
        guard case .group(let group) = layout.body else { return "list" }
        switch group.arrangement {
        case .line(_, .cycling(let items), _): return "cycling \(items.count)"
        case .line(_, .dividing(_, let count), _): return "dividing \(count)"
        case .line(_, .repeating(_, let count), _): return "repeating \(count)"
        case .generated(let generator, let count): return "\(type(of: generator)) \(count ?? 0)"
        case .custom, .cell: return "custom"
        }
    }

    @Test func readsASection() throws {
        let layout: SectionLayout = try section(
            """
            group:
              type: vertical
              height: 90
              edgeSpacing: {top: flexible(2)}
              interItemSpacing: 3
              subitems:
                - supplementaryItems:
                    - {elementKind: badge, width: 20, zIndex: 4, containerAnchor: {edges: [top, trailing], fractionalOffset: [0.3, -0.3]}}
            interGroupSpacing: 8
            orthogonalScrollingBehavior: groupPaging
            supplementariesFollowContentInsets: false
            boundarySupplementaryItems: [{elementKind: header, alignment: topLeading, height: 44, extendsBoundary: false, absoluteOffset: [1, 2]}]
            decorationItems: [{elementKind: shelf, repeat: group, zIndex: -1, template: wood}]
            effects: [{at: 0.8, scale: 0.85, rotationY: 30}, {at: 0, alpha: 1}]
            """)
        guard case .group(let group) = layout.body, case .line(.vertical, let subitems, .fixed(3)) = group.arrangement
        else {
            throw LayoutshotError("test", "misread: \(layout)")
        }
        let anchor = LayoutAnchor([.top, .trailing], fractionalOffset: CGPoint(x: 0.3, y: -0.3))
        var badge = SupplementaryItem("badge", width: 20, containerAnchor: anchor, zIndex: 4)
        var header = BoundaryItem(
            "header", height: 44, alignment: .topLeading, absoluteOffset: CGPoint(x: 1, y: 2), extendsBoundary: false)
        var shelf = DecorationItem("shelf", zIndex: -1, repeatsPerGroup: true, template: "wood")
        badge.span = SourceSpan(file: "value.yaml", line: 8, column: 11)
        header.span = SourceSpan(file: "value.yaml", line: 12, column: 30)
        shelf.span = SourceSpan(file: "value.yaml", line: 13, column: 19)
        expectEqual([group.width, group.height], [nil, 90])
        expectEqual(group.edgeSpacing, EdgeSpacing(top: .flexible(2)))
        expectEqual(subitems.items[0].supplementaryItems, [badge])
        expectEqual(layout.boundarySupplementaryItems, [header])
        expectEqual(layout.decorationItems, [shelf])
        expectEqual(layout.effects, [Effects.Key(at: 0, alpha: 1), Effects.Key(at: 0.8, scale: 0.85, rotationY: 30)])
        expectEqual(layout.orthogonalScrollingBehavior, .groupPaging)
        expectEqual(layout.interGroupSpacing, 8)
        expectEqual(layout.supplementariesFollowContentInsets, false)
    }

    @Test func readsGenerators() throws {
        let size = CGSize(width: 3, height: 4)
        let cases: [(String, AnyHashable)] = [
            (
                "masonry, columns: {minWidth: 9, atLeast: 2}, spacing: 1, extraHeight: 2",
                Masonry(columns: .fitting(minWidth: 9, atLeast: 2), spacing: 1, extraHeight: 2)
            ),
            ("radial, radius: 9, itemSize: [3, 4]", Radial(radius: 9, itemSize: size)),
            (
                "stack, center: [1, 2], spread: 5, rotation: 6",
                Pile(center: CGPoint(x: 1, y: 2), spread: 5, rotation: 6)
            ),
            ("wave, amplitude: 1, wavelength: 2, spacing: -1", Wave(amplitude: 1, wavelength: 2, spacing: -1)),
            (
                "scatter, x: lon, y: {field: lat, from: 90, to: -90}",
                Scatter(x: Scatter.Scale("lon"), y: Scatter.Scale("lat", from: 90, to: -90))
            ),
        ]
        for (text, wanted) in cases {
            guard case .generated(let generator, nil) = try GroupKeys.group.read("{type: \(text)}").arrangement else {
                throw LayoutshotError("test", "misread: \(text)")
            }
            expectEqual(generator as? AnyHashable, wanted)
        }
    }

    @Test func readsAFlowLayoutAndItsSections() throws {
        let scene: Scene = try read(
            """
            sections: [{layout: {itemSize: [1, 2], when: [{minWidth: 500, itemSize: [3, 4]}]}}]
            layout: {type: flow, scrollDirection: horizontal, estimatedItemSize: automatic, minimumLineSpacing: 1, isPagingEnabled: true}
            """
        ).scene
        guard case .flow(let flow) = scene.layout, case .flow(let own) = scene.sections[0].layout else {
            throw LayoutshotError("test", "not a flow layout")
        }
        expectEqual([flow.minimumLineSpacing, flow.minimumInteritemSpacing, flow.itemSize.width], [1, 10, 50])
        expectEqual([flow.scrollDirection == .horizontal, flow.isPagingEnabled], [true, true])
        expectEqual(flow.estimatedItemSize, FlowLayout.automaticSize)
        expectEqual(try [499, 500].map { try own(LayoutEnvironment(width: $0)).itemSize?.width }, [1, 3])
    }

    @Test func mergesEveryMatchingOverrideInOrder() throws {
        let yaml: String = """
            group: {type: horizontal, height: 44, subitems: [{}, {}]}
            contentInsets: {top: 1, leading: 2}
            when:
              - {minWidth: 500, group: {subitem: {}, count: 2}, contentInsets: {horizontal: 9}}
              - {minWidth: 700, group: {count: 4}}
              - {minWidth: 900, maxWidth: 950, group: {type: masonry}}
              - {idiom: pad, minTextSize: ax1, list: {appearance: grouped}}
            """
        expectEqual(
            try [499, 500, 700, 950, 951].map { arrangement(try section(yaml, width: $0)) },
            ["cycling 2", "dividing exactly(2)", "dividing exactly(4)", "Masonry 0", "dividing exactly(4)"])
        expectEqual(try section(yaml, width: 500).contentInsets, Insets(top: 1, leading: 9, bottom: 0, trailing: 9))
        let traits: [Traits] = [Traits(idiom: .pad), Traits(textSize: .ax1), Traits(idiom: .pad, textSize: .ax2)]
        expectEqual(try traits.map { arrangement(try section(yaml, traits: $0)) }, ["cycling 2", "cycling 2", "list"])
    }

    @Test func aLaterOverrideMayCompleteAnEarlierOne() throws {
        let yaml: String = """
            group: {type: horizontal, subitems: [{}]}
            when: [{minWidth: 700, group: {subitem: {}}}, {minWidth: 500, group: {repeatingSubitem: {}, count: 3}}]
            """
        expectEqual(arrangement(try section(yaml, width: 700)), "repeating exactly(3)")
    }

    @Test func overridesMaySupplyTheGroup() throws {
        let yaml: String = "when: [{maxWidth: 400, list: plain}, {minWidth: 500, group: {type: radial}}]"
        expectEqual(try [400, 500].map { arrangement(try section(yaml, width: $0)) }, ["list", "Radial 0"])
        #expect(throws: LayoutshotError.self) { try section(yaml, width: 450) }
    }
}
