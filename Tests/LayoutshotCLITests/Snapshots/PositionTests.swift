import Foundation
import Testing

struct PositionTests {
    private static let wide: String = Workspace.plain.replacing("height: 50,", with: "width: 160, height: 50,")

    @Test func aMatrixNamesEachPosition() throws {
        let space = try Workspace.suite(Self.wide + "snapshots: {crossOffsets: [end], overscrolls: [0, 30]}")
        let names = Set(space.names(in: "Snapshots/a").map { $0.prefix { $0 != "." } })
        #expect(
            names == [
                "s_top_cross=end", "s_top_cross=end_overscroll=30", "s_bottom_cross=end",
                "s_bottom_cross=end_overscroll=30",
            ])
        try space.expect("test", 0, "4 passed")
        try space.change("width: 160", "width: 170")
        try space.expect("test", 1, "4 failed")
    }

    @Test(arguments: [
        "offsets: [50], overscrolls: [30]", "crossOffsets: [70]", "overscrolls: [-1]", "crossOffsets: []",
    ])
    func anImpossiblePositionHasItsPlace(keys: String) throws {
        try Workspace.suite(Self.wide + "snapshots: {\(keys)}", isRecorded: false).expect("test", 2, "a.yaml:8:")
    }

    @Test func picturesShowThePull() throws {
        let space = try Workspace.suite(Self.wide, isRecorded: false)
        try space.expect("render Fixtures/a.yaml --overscroll 0,30 -o {offset}.png", 0)
        let pulled = try space.picture("top_overscroll-30.png")
        let colors: [Int] = [29, 30, 80].map { pulled.rgb(5, $0) }
        #expect(colors == [0xffffff, 0x101010, 0x202020])
        #expect(try space.picture("top.png").rgb(5, 0) == 0x101010)
        try space.expect(
            "frames Fixtures/a.yaml --cross-offset 25 --format json", 0, "\"screenFrame\": [-25, 0, 160, 50]")
        try space.expect("render Fixtures/a.yaml --overscroll far -o a.png", 2, "'far'")
        try space.expect("render Fixtures/a.yaml --overscroll 5 --full -o a.png", 2, "--full")
    }
}
