import Layoutshot
import LayoutshotUIKit
import TestSupport
import Testing

@testable import SampleApp

struct GalleryTests {
    static let names: [String] = [
        "list", "grid", "inset-grid", "two-column", "distinct-sections", "adaptive-sections", "badges",
        "headers-footers",
        "section-cards", "nested-groups", "orthogonal", "radial", "storefront", "storefront-arabic", "carousel",
        "widgets",
        "masonry", "pinboard", "settings",
    ]

    @Test(arguments: names) func uikitCodeGivesTheFramesOfTheSceneFile(name: String) throws {
        let file = try Scene(contentsOf: Project.fixture(name))
        let variants: [Scene] = [
            file,
            file.with {
                $0.orientation = .landscape
                $0.direction = .rightToLeft
            },
            file.with {
                $0.device = .iPadPro13
                $0.textSize = .ax1
            },
        ]
        for variant in variants {
            let code: Scene = Self.inUIKit(variant, named: name)
            let sideways: [String: SectionOffset] =
                ["orthogonal", "storefront", "carousel", "widgets", "pinboard"].contains(name) ? ["0": 130] : [:]
            for (offset, isWhole) in [(Offset.top, false), (300, true), (.bottom, false)] {
                let both: [Frames] = try [variant, code].map {
                    try $0.frames(at: offset, sectionOffsets: sideways, includingOffscreen: isWhole)
                }
                // The JSON has six decimals, where the table has three.
                let lines: [[Substring]] = both.map { FramesDocument(screen: $0.screen).json.split(separator: "\n") }
                if let pair = zip(lines[0], lines[1]).first(where: { $0 != $1 }) {
                    Issue.record("\(variant.device.name) at \(offset):\n\(pair.0)\n\(pair.1)")
                }
                expect(both[1].warnings.map(\.rule), equals: both[0].warnings.map(\.rule))
            }
        }
    }

    @Test(arguments: ["settings", "pinboard"]) func andItsPixels(name: String) throws {
        let file = try Scene(contentsOf: Project.fixture(name))
        let pictures: [Data] = try [file, Self.inUIKit(file, named: name)].map {
            try $0.render(.png, options: RenderOptions(scale: 1)).data
        }
        #expect(pictures[0] == pictures[1])
    }

    /// The file's content and templates, with none of its layout.
    private static func inUIKit(_ file: Scene, named name: String) -> Scene {
        let items: Items = file.sections[file.sections.count - 1].items
        let ratios: [CGFloat] = (0..<items.count).map { CGFloat(Double(items[$0]["aspectRatio"] ?? "") ?? 1) }
        return file.with { scene in
            for index in scene.sections.indices { scene.sections[index].layout = nil }
            scene.layout = .uikit { view in layout(named: name, in: view, ratios: ratios) }
            // A file names an element's template; code goes by its kind.
            if name == "badges" { scene.templates["badge"] = .named("countBadge") }
            if name.hasPrefix("storefront") { scene.templates["header"] = .named("sectionHeader") }
        }
    }

    @MainActor
    private static func layout(named name: String, in view: UICollectionView, ratios: [CGFloat])
        -> UICollectionViewLayout
    {
        switch name {
        case "list": Gallery.list()
        case "grid", "inset-grid": Gallery.grid(inset: name == "grid" ? 0 : 5)
        case "two-column": Gallery.twoColumn()
        case "distinct-sections", "adaptive-sections": Gallery.distinctSections(adapts: name == "adaptive-sections")
        case "badges": Gallery.badges()
        case "headers-footers": Gallery.headersAndFooters()
        case "section-cards": Gallery.sectionCards()
        case "nested-groups": Gallery.nestedGroups()
        case "orthogonal": Gallery.orthogonal()
        case "radial": Gallery.radial(in: view)
        case "carousel": UICollectionViewCompositionalLayout(section: .carousel(inset: 0))
        case "widgets": UICollectionViewCompositionalLayout(section: .widgets())
        case "masonry": Gallery.masonry(ratios: ratios)
        case "pinboard": Gallery.pinboard(ratios: ratios)
        case "settings": Gallery.settings()
        default: StorefrontLayout()
        }
    }
}
