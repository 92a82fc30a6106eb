import Foundation
import Layoutshot
import LayoutshotPixels
import Testing

struct AppearanceTests {
    private func picture(_ yaml: String, at offset: Offset = .top) throws -> Bitmap {
        let options = RenderOptions(offsets: [offset], scale: 1)
        return try Bitmap(decoding: Scene(parsing: yaml).render(.png, options: options).data)
    }

    @Test func anSVGHasTheOutlineOfEveryLetterOfALongLine() throws {
        let scene = Scene(sections: [
            Section(
                cell: .text(String(repeating: "l", count: 70)), items: 1,
                layout: SectionLayout(group: .vertical(height: 40, subitems: [.item()])))
        ])
        let svg = String(decoding: try scene.render(.svg).data, as: UTF8.self)
        let path: Substring = try #require(svg.split(separator: "<").first { $0.contains("aria-label") })
        #expect(path.count { $0 == "Z" } == 70)
    }

    @Test func theTabBarFadesIntoTheBottomOfAGradient() throws {
        let page: Bitmap = try picture(
            """
            background: {gradient: ["#ff0000", "#0000ff"]}
            chrome: {tabs: [{title: A}]}
            sections: []
            """)
        let corner: UInt32 = page.pixels[850 * page.width]
        #expect(corner & 0xFF > 240 && corner >> 16 & 0xFF < 15)
    }

    @Test func nothingShowsBetweenTheBarAndAPinnedHeader() throws {
        let page: Bitmap = try picture(
            """
            chrome: {title: A}
            sections:
              - items: 40
                layout:
                  group: {type: vertical, height: 50, subitems: [{}]}
                  boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 40, pinToVisibleBounds: true}]
            templates: {cell: {background: "#ff0000"}, header: {background: "#0000ff"}}
            """, at: 300)
        let column: [UInt32] = (0..<page.height).map { page.pixels[$0 * page.width] }
        #expect(Set(column) == [0xFFFF_FFFF, 0xFF00_00FF, 0xFFFF_0000])
        #expect(column.drop { $0 == 0xFFFF_FFFF }.prefix { $0 == 0xFF00_00FF }.count == 40)
    }
}
