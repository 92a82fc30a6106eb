import Foundation
import LayoutshotPixels
import Testing

/// A failure's first line is what was changed, and not what followed from it.
struct CauseTests {
    /// Twelve rows of 60 points in a feed, under bars and an overlay.
    static let shop: String = """
        device: {width: 320, height: 480, scale: 1, name: s}
        snapshots: {offsets: [top]}
        chrome: {statusBar: false, title: Shop, tabs: [{title: Home, symbol: house}, {title: Cart, symbol: cart, badge: "3"}]}
        overlays: [{align: trailing, margin: 4, template: player}]
        sections:
          - id: feed
            items:
              - {id: sku-1, name: Lamp, price: $24.00}
              - {id: sku-2, name: Desk, price: $90.00}
              - {id: sku-3, name: Rug, price: $35.00}
        \((4...12).map { "      - {id: sku-\($0 + 100), name: Chair, price: $1\($0)}" }.joined(separator: "\n"))
            layout: {group: {type: vertical, height: 60, subitems: [{}]}, interGroupSpacing: 0}
          - {id: more, items: [{name: End, price: ""}], layout: {group: {type: vertical, height: 50, subitems: [{}]}}}
        templates:
          player: {text: Paused, size: 12, background: "#ffcc00"}
          cell:
            padding: 8
            background: "#eeeeee"
            vstack:
              - {text: "{name}", size: 15}
              - {text: "{price}", size: 13, color: "#333333"}

        """
    private static let desk: String = "      - {id: sku-2, name: Desk, price: $90.00}\n"
    private static let rug: String = "      - {id: sku-3, name: Rug, price: $35.00}\n"
    static let insertion: (String, String) = (desk, "      - {id: sku-12, name: Vase, price: $5.00}\n" + desk)

    private static let changes: [(old: String, new: String, line: String)] = [
        (insertion.0, insertion.1, "'sku-12' was inserted in 'feed'"),
        (desk, "", "'sku-2' was removed from 'feed'"),
        (desk + rug, rug + desk, "'sku-2' was moved within 'feed', from index 1 to 2"),
        ("sku-2, name: Desk", "sku-9, name: Sofa", "'sku-2' was replaced by 'sku-9' in 'feed'"),
        (
            "sections:\n", "sections:\n  - {id: deals, items: [{name: Hi}], layout: {list: {}}}\n",
            "the section 'deals' was inserted"
        ),
        ("$24.00", "$25.00", "item 'sku-1': the text of `price` changed from '$24.00' to '$25.00'"),
        ("#333333", "#cc0000", "of 'feed': the color of `price` changed from #333333 to #cc0000"),
        ("size: 15", "size: 19", "of 'feed': the font of `name` changed from 15 pt to 19 pt"),
        ("padding: 8", "padding: 12", "of 'feed': the padding changed from 8 to 12"),
        ("Spacing: 0", "Spacing: 6", "the vertical gap between items of 'feed' changed from 0 to 6 pt"),
        ("badge: \"3\"", "badge: \"4\"", "the tab bar: the badge of the tab 'Cart' changed from '3' to '4'"),
        ("title: Cart", "title: Bag", "the tab bar: the text of the tab changed from 'Cart' to 'Bag'"),
        ("title: Shop", "title: Store", "the navigation bar: the title changed from 'Shop' to 'Store'"),
        ("title: Shop, ", "", "the navigation bar is gone"),
        (
            "text: Paused", "text: Playing",
            "overlay 0 (player): the text of `player` changed from 'Paused' to 'Playing'"
        ),
        (
            "snapshots:", "background: \"#ffeedd\"\nsnapshots:",
            "the background: the color changed from #ffffff to #ffeedd"
        ),
    ]

    @Test func eachChangeIsNamedFirst() throws {
        let space: Workspace = try .suite(Self.shop, isRecorded: false)
        for number in Self.changes.indices { try space.folder.write(Self.shop, to: "Fixtures/c\(number).yaml") }
        try space.expect("test --record all", 0)
        for (number, change) in Self.changes.enumerated() {
            try space.edit("Fixtures/c\(number).yaml", change.old, change.new)
        }
        try space.expect("test", 1, "\(Self.changes.count) failed, 1 passed")
        for (number, change) in Self.changes.enumerated() {
            let messages = try space.messages(of: "c\(number)/s_top")
            #expect(messages.first?.hasSuffix(change.line) == true, "\(messages)")
            // What lies under a bar or an overlay is not blamed with it.
            if change.line.contains(" bar:") || change.line.hasPrefix("overlay") {
                #expect(messages.count == 2, "\(messages)")
            }
        }
    }

    @Test func anInsertionIsOneCauseWhereverItIsSeenFrom() throws {
        let space: Workspace = try .suite(
            Self.shop.replacing("[top]", with: "[top, bottom], appearances: [light, dark]"))
        try space.change(Self.insertion.0, Self.insertion.1)
        try space.expect("test", 1, "4 failed")
        let messages = try space.messages(of: "a/s_top")
        #expect(messages.count == 4 && messages[1].hasSuffix("elements moved 60 pt down"), "\(messages)")
        let summary = String(decoding: try space.data(".layoutshot/report/summary.md"), as: UTF8.self)
        #expect(
            summary.ranges(of: "####").count == 1 && summary.contains("4 failed: `'sku-12' was inserted in 'feed'`"),
            "\(summary)")
    }

    @Test(arguments: [
        ("[Fig, Date, Lime]", "[Fig, Pear, Date, Lime]"),
        ("[{title: {en: Fig, fr: Figue}}, Date]", "[Pear, {title: {en: Fig, fr: Figue}}, Date]"),
        ("[{t: Fig}, {t: Date}]", "[{t: Fig}, {t: Pear, title: Pear}, {t: Date}]"),
        ("[{t: Fig}, {t: Date}]", "[{t: Fig}, {t: Pear}, {t: Date}]"),
    ])
    func itemsWithoutIDsGoByTheirTitlesOrTexts(old: String, new: String) throws {
        let cell = old.contains("t:") ? "cell: {text: '{t}'}, " : ""
        let space: Workspace = try .suite(
            "device: {width: 200, height: 400, scale: 1, name: s}\nsections: [{title: Fruit, items: \(old), \(cell)layout: {list: {}}}]"
        )
        try space.change(old, new)
        try space.expect("test", 1, "failed a/s_top\n    'Pear' was inserted in 'Fruit'\n")
    }

    @Test func aSectionWhoseIDIsItsIndexGoesByTheIndex() throws {
        let space: Workspace = try .suite(Self.shop.replacing("id: feed", with: "id: '0'"))
        try space.change(Self.insertion.0, Self.insertion.1)
        try space.expect("test", 1, "'sku-12' was inserted in section 0\n")
    }

    @Test func rowsThatGrewAlikeShareALineAndGoByTheirIDs() throws {
        let space: Workspace = try .suite(
            """
            device: {width: 200, height: 400, scale: 1, name: s}
            sections:
              - id: feed
                cell: row
                items: [{id: a}, {id: b}, {id: c}, {id: d}]
                layout: {group: {type: vertical, height: estimated(50), subitems: [{}]}}
            templates: {row: {padding: 12, hstack: [{text: Hi}]}}
            """)
        try space.change("padding: 12", "padding: 16")
        try space.expect("test", 1)
        let rows = "items 'a', 'b' and 2 more of 'feed'"
        #expect(
            try space.messages(of: "a/s_top").prefix(2) == [
                "\(rows): the padding of `row` changed from 12 to 16",
                "\(rows) moved up to 24 pt down, and became 8 pt taller",
            ])
    }

    @Test func aGroupHidesNoFurtherChange() throws {
        let space: Workspace = try .suite(Self.shop, isRecorded: false)
        try space.folder.write(Self.shop, to: "Fixtures/b.yaml")
        try space.expect("test --record all", 0)
        for name in ["a", "b"] { try space.edit("Fixtures/\(name).yaml", "title: Cart", "title: Bag") }
        try space.edit("Fixtures/b.yaml", "$24.00", "$2.40")
        try space.expect("test", 1, "2 failed")
        let summary = String(decoding: try space.data(".layoutshot/report/summary.md"), as: UTF8.self)
        #expect(summary.ranges(of: "####").count == 1, "\(summary)")
        #expect(
            summary.contains("```text\nb/s_top: the text of `price` changed from '$24.00' to '$2.40'\n```"),
            "\(summary)")
    }

    @Test func aPictureThatChangedOnDiskIsFoundByItsPixels() throws {
        let scene = Self.shop.replacing(
            "{text: \"{name}\", size: 15}", with: "{image: '{photo}', width: 20, height: 20}"
        )
        .replacing("name: Lamp", with: "name: Lamp, photo: p.png")
        let space: Workspace = try .suite(scene, isRecorded: false)
        try space.folder.write(Bitmap(width: 8, height: 8, filledWith: 0xFF00_00FF).png(), to: "Fixtures/p.png")
        try space.expect("test --record all", 0)
        try space.folder.write(Bitmap(width: 8, height: 8, filledWith: 0xFFFF_0000).png(), to: "Fixtures/p.png")
        try space.expect("test", 1, "same frames; 400 pixels differ inside `photo` of item 'sku-1',")
    }

    @Test func namesAloneDecideNothing() throws {
        let space: Workspace = try .suite(Self.shop)
        try space.change("sku-1,", "lamp,")
        try space.change("price", "cost")
        try space.expect("test", 0, "1 passed")
        try space.change("$90.00", "$91.00")
        try space.expect("test", 1)
        #expect(
            try space.messages(of: "a/s_top").dropLast() == [
                "item 'sku-2': the text of `cost` changed from '$90.00' to '$91.00'"
            ])
    }

    @Test func diffReadsTheDetailsOfTwoReferences() throws {
        let space: Workspace = try .suite(Self.shop)
        try space.change("$24.00", "$25.00")
        try space.expect("test", 1)
        try space.expect(
            "diff Snapshots/a/s_top.txt .layoutshot/report/files/a/s_top.actual.txt", 1, "from '$24.00' to '$25.00'")
    }

    @Test func aShiftIsNotMagenta() throws {
        let space: Workspace = try .suite(Workspace.plain + "snapshots: {offsets: [top]}")
        try space.change("{id: b,", "{id: new, c: '#ff0000'}, {id: b,")
        try space.expect("test", 1, "'new' was inserted in 'rows'")
        let difference = try space.picture(".layoutshot/report/files/a/s_top.difference.png")
        #expect((0..<200).filter { difference.rgb(50, $0) == 0xE6007E } == Array(50..<100))
        let moved = difference.color(x: 50, y: 150)
        #expect(moved.green > moved.red)
    }
}

extension Workspace {
    /// What the last run said of one snapshot.
    func messages(of name: String) throws -> [String] {
        struct Results: Decodable {
            struct Snapshot: Decodable {
                let name: String
                let messages: [String]
            }
            let snapshots: [Snapshot]
        }
        let results = try JSONDecoder().decode(Results.self, from: data(".layoutshot/report/results.json"))
        return try #require(results.snapshots.first { $0.name == name }).messages
    }
}
