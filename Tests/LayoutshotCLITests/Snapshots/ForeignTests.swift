import Foundation
import Testing

/// References from a machine with other fonts or libraries.
struct ForeignTests {
    /// A cell of fixed size, then one that its text sizes, then one that this pushes down.
    private func makeSpace() throws -> Workspace {
        let space: Workspace = try .suite(
            """
            device: {width: 100, height: 200, scale: 1, name: s}
            sections:
              - {items: [Fixed], layout: {group: {type: vertical, height: 30, subitems: [{}]}}}
              - {items: [Sized], layout: {group: {type: vertical, height: estimated(30), subitems: [{}]}}}
              - {items: [Pushed], layout: {group: {type: vertical, width: 100, height: 40, subitems: [{}]}}}
            templates:
              cell: {text: "{title}", size: 17, lines: 0}
            """)
        // This stands for another version of the font.
        try space.change("size: 17", "size: 19")
        return space
    }

    @Test func theSameMachineGetsNoExcuse() throws {
        try makeSpace().expect("test --foreign skip", 1, "1 failed")
    }

    @Test(arguments: [
        ("library Cairo ", "Cairo was 0"), ("font Inter-Regular.otf ", "the font Inter-Regular.otf was 0"),
    ])
    func skipsOnlyWhatDependsOnText(line: String, message: String) throws {
        let space: Workspace = try makeSpace()
        try space.edit("Snapshots/a/s_top.txt", line, line + "0")
        try space.expect("test", 1, "item 'Sized' became", message)
        try space.expect("test --foreign skip", 0, "1 skipped", message)
        try space.change("height: 30,", "height: 31,")
        let printed: String = try space.expect("test --foreign skip", 1, "item 'Fixed' became 1 pt taller")
        #expect(!printed.contains("Sized") && !printed.contains("pixels differ"))
    }

    /// Six rows that their text sizes, each with a square after the text.
    private static let rows: String = """
        device: {width: 200, height: 400, scale: 1, name: s}
        background: white
        sections:
          - items: 6
            layout:
              group: {type: horizontal, height: estimated(44), subitems: [{width: 100%}]}
              contentInsets: {top: 0, leading: 0}
              interGroupSpacing: 4
        templates:
          cell:
            padding: 10
            background: systemGray5
            hstack:
              - {text: "Row {number}", size: 17, color: black, lines: 0}
              - {width: 12, height: 12, background: blue}
        animations: {rest: {fps: 2, steps: [{wait: 0.5}]}}
        snapshots: {offsets: [top]}
        """

    private func foreignRows(_ scene: String = rows) throws -> Workspace {
        let space: Workspace = try .suite(scene)
        for name in space.references().keys where name.hasSuffix(".txt") {
            try space.edit("Snapshots/" + name, "library Cairo ", "library Cairo 0")
        }
        return space
    }

    @Test(
        arguments: [
            ("100%", "50%"), ("leading: 0", "leading: 30"), ("top: 0", "top: 1"), ("Spacing: 4", "Spacing: 5"),
            ("items: 6", "items: 7"), ("items: 6", "items: 5"), ("padding: 10", "padding: 30"), ("white", "red"),
            ("systemGray5", "systemGray6"), ("black", "red"), ("background: blue", "background: yellow"),
        ], [false, true])
    func forgivesNothingThatAFontCannotCause(change: (String, String), hasOtherFont: Bool) throws {
        let space: Workspace = try foreignRows()
        if hasOtherFont {
            try space.change("size: 17", "size: 18")
            try space.expect("test --foreign skip", 0, "1 skipped")
        }
        try space.change(change.0, change.1)
        try space.expect("test --foreign skip", 1, "1 failed")
    }

    @Test(arguments: ["size: 15", "size: 20", "size: 17, font: Inter Display"])
    func forgivesRowsThatTextPushesInOrOutOfView(font: String) throws {
        let scene = Self.rows.replacing("items: 6", with: "items: 30").replacing("[top]", with: "[top, 200, bottom]")
        let space: Workspace = try foreignRows(scene)
        try space.change("size: 17", font)
        try space.expect("test --foreign skip", 0, "3 skipped")
        try space.change("items: 30", "items: 31")
        try space.expect("test --foreign skip", 1, "failed a/s_bottom")
    }

    @Test(
        arguments: [
            (", disclosure: true", ""), (", detail: Home", ""), ("Home", "Work"), ("About", "About, detail: Me"),
            ("headline", "body"),
        ], [false, true])
    func aChangeToWhatACellShowsFails(change: (String, String), hasOtherFont: Bool) throws {
        let space: Workspace = try foreignRows(
            """
            device: {width: 320, height: 400, scale: 1, name: s}
            sections:
              - {items: [Network], cell: {text: "{title}", style: headline, size: 17}, layout: {list: plain}}
              - {items: [{title: Wi-Fi, detail: Home, disclosure: true}, {title: About}], layout: {list: plain}}
            """)
        if hasOtherFont {
            try space.change("size: 17", "size: 19")
            try space.expect("test --foreign skip", 0, "1 skipped")
        }
        try space.change(change.0, change.1)
        try space.expect("test --foreign skip", 1, "1 failed", "symbols and shapes changed in")
    }

    @Test func anotherWeightDoesNotBlameTheMachine() throws {
        let space: Workspace = try .suite(Self.rows)
        try space.change("size: 17", "size: 17, weight: bold")
        #expect(try !space.expect("test", 1, "now set in Inter-Bold.otf").contains("libraries differ"))
    }

    @Test func anAnimationKeepsItsColours() throws {
        let space: Workspace = try foreignRows(Self.rows.replacing("{offsets: [top]}", with: "{animations: [rest]}"))
        try space.change("size: 17", "size: 17, font: Inter Display")
        try space.expect("test --foreign skip", 0, "2 skipped")
        try space.change("white", "red")
        try space.expect("test --foreign skip", 1, "2 failed")
    }
}
