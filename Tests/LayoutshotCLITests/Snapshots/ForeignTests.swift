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
        try space.expect("test", 1, "section 1, item 0 became", message)
        try space.expect("test --foreign skip", 0, "1 skipped", message)
        try space.change("height: 30,", "height: 31,")
        let printed: String = try space.expect("test --foreign skip", 1, "section 0, item 0 became 1 pt taller")
        #expect(!printed.contains("section 1") && !printed.contains("pixels differ"))
    }
}
