import Foundation
import Layoutshot
import Testing

/// What the ready-made list templates and the bars measure, with real text.
struct ListMetricTests {
    private func frames(_ text: String) throws -> Screen {
        try Scene(parsing: text).frames(includingOffscreen: true).screen
    }

    @Test(arguments: [(26, 393, 16), (26, 430, 20), (18, 375, 16), (18, 390, 20)])
    func sideMarginsFollowTheSystem(os: Int, width: Int, margin: Int) throws {
        let screen = try frames(
            "os: \(os)\ndevice: {width: \(width), height: 600}\nsections: [{items: 2, layout: {list: insetGrouped}}]")
        #expect(screen[.cell(section: 0, item: 0)]?.frame.minX == CGFloat(margin))
        #expect(screen[.decoration("separator", section: 0)]?.frame.minX == CGFloat(2 * margin))
    }

    @Test(arguments: [(26, 52), (18, 44)]) func anIconLeavesARowAtItsHeight(os: Int, height: Int) throws {
        let screen = try frames("os: \(os)\nsections: [{items: [{title: A, symbol: star}], layout: {list: plain}}]")
        #expect(screen[.cell(section: 0, item: 0)]?.frame.height == CGFloat(height))
    }

    @Test(arguments: [
        ("{appearance: sidebar}", false), ("sidebarPlain", false),
        ("{showsSeparators: true, appearance: sidebar}", true),
    ])
    func aSidebarHasSeparatorsOnlyOnRequest(list: String, hasSeparators: Bool) throws {
        let screen = try frames("sections: [{items: 2, layout: {list: \(list)}}]")
        #expect((screen[.decoration("separator", section: 0)] != nil) == hasSeparators)
    }

    @Test(
        arguments: [
            ("chrome: {title: A}", 59 + 54), ("chrome: {largeTitle: A}", 59 + 106),
            ("os: 18\nchrome: {title: A}", 59 + 44),
            ("chrome: {largeTitle: A}\ntextSize: xxxLarge", 59 + 108), ("os: 18\nchrome: {largeTitle: A}", 59 + 96),
        ] as [(String, Int)])
    func contentStartsBelowTheNavigationBar(keys: String, top: Int) throws {
        let screen = try frames("device: iphone-16\n\(keys)\nsections: [{items: 2, layout: {list: plain}}]")
        #expect(screen[.cell(section: 0, item: 0)]?.screenFrame.minY == CGFloat(top))
    }
}
