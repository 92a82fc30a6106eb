import Foundation
import LayoutshotPixels
import Testing

/// Each small change to a scene is caught and rightly named.
struct SmallChangeTests {
    private static let scene: String = """
        device: {width: 200, height: 300, scale: 1, name: s}
        snapshots: {offsets: [10]}
        sections:
          - items: 4
            layout:
              group:
                type: horizontal
                height: 40
                count: 2
                subitem:
                  supplementaryItems:
                    - {elementKind: badge, width: 10, height: 10, containerAnchor: {edges: [top, trailing]}}
              boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 20, pinToVisibleBounds: true}]
          - items: 5
            layout:
              group: {type: horizontal, width: 160, height: 60, subitems: [{}]}
              orthogonalScrollingBehavior: continuous
              effects: [{at: 0.2, scale: 1}, {at: 0.3, scale: 0.8}]
          - items: 2
            layout:
              group: {type: custom, height: 60, frames: [{frame: [0, 0, 80, 50], zIndex: 1}, {frame: [40, 10, 80, 50], zIndex: 2}]}
          - items: 4
            layout:
              contentInsets: {leading: 4}
              group: {type: vertical, width: 100, height: 50, subitems: [{}]}
        templates:
          cell: {background: "#808080", border: {width: 1, color: black}}
          header: {background: "#406080"}
          badge: {background: red}
        """

    @Test(arguments: [
        ("leading: 4", "leading: 5", "section 3, items 0–1 moved 1 pt right"),
        (
            "#406080", "#406081",
            "the header of section 0: the background changed from #406080 to #406081\n    4,000 pixels differ, by up to 1 level"
        ),
        ("[top, trailing]", "[bottom, trailing]", "section 0, badges 0–3 moved 30 pt down"),
        ("Bounds: true", "Bounds: false", "the header of section 0 stopped being pinned, and moved 10 pt up"),
        ("scale: 0.8", "scale: 0.75", "section 1, item 1 changed scale from 0.8 to 0.75"),
        ("zIndex: 1", "zIndex: 3", "section 2, item 0 is now in front of section 2, item 1"),
        ("count: 2", "count: 4", "section 0: 2 columns became 4"),
    ])
    func names(old: String, new: String, firstLine: String) throws {
        let space: Workspace = try .suite(Self.scene)
        try space.change(old, new)
        try space.expect("test", 1, "failed a/s_10\n    \(firstLine)\n")
    }

    @Test func writesThreePicturesAlsoWhenSizesDiffer() throws {
        let space: Workspace = try .suite()
        try space.change("width: 100", "width: 120")
        try space.expect(
            "test --filter top", 1, "the viewport was 100 x 200 @1x and is 120 x 200 @1x",
            "the picture was 100 x 200 pixels")
        let widths: [Int] = try ["expected", "actual", "difference"].map {
            try space.picture(".layoutshot/report/files/a/s_top.\($0).png").width
        }
        #expect(widths == [100, 120, 120])
    }

    @Test func bothHalvesAreJudged() throws {
        let space: Workspace = try .suite()
        try space.edit("Snapshots/a/s_top.txt", "cell 0.1 at 0 50", "cell 0.1 at 0 42")
        var picture: Bitmap = try space.picture("Snapshots/a/s_bottom.png")
        picture[5, 5] ^= 1
        // As an editor would, this keeps the note that says what the pixels were.
        try space.folder.write(
            picture.png(text: ImageFile(space.data("Snapshots/a/s_bottom.png")).text), to: "Snapshots/a/s_bottom.png")
        try space.expect(
            "test", 1, "item 'b' moved 8 pt down", "same frames; 1 pixel differs inside item 2 of 'rows'")
    }

    @Test func tolerancesShowMeasuredAgainstAllowed() throws {
        let space: Workspace = try .suite(
            Workspace.plain + "snapshots: {offsets: [0], tolerance: {levels: 2, pixels: 10}}")
        try space.change("#202020", "#202022")
        try space.expect("test --record failed", 0, "1 passed")
        try space.change("#202022", "#202023")
        try space.expect("test", 1, "5,000 pixels against 10 allowed; 3 levels against 2 allowed")
        try space.change("levels: 2, pixels: 10", "deltaE: 3")
        try space.expect("test", 0)
        try space.change("top: 0", "top: 1")
        try space.expect("test", 1, "moved 1 pt down")
    }

    @Test func ignoreFollowsScrollingAndLeavesThePictureClean() throws {
        let space: Workspace = try .suite(
            Workspace.plain + "snapshots: {offsets: [0, 30, bottom], ignore: [{section: rows, item: b}]}")
        #expect(try space.picture("Snapshots/a/s_30.png").rgb(50, 30) == 0x202020)
        try space.change("#202020", "#ff0000")
        try space.expect("test", 0, "3 passed")
        try space.change("#303030", "#313030")
        try space.expect("test", 1, "3 failed", "item 2 of 'rows': the background changed", "5,000 pixels differ,")
    }

    @Test func onlyFramesStoresAndJudgesNoPixels() throws {
        let space: Workspace = try .suite(Workspace.plain + "snapshots: {offsets: [0], only: frames}")
        #expect(Array(space.references().keys) == ["a/s_0.txt"])
        try space.change("#202020", "#ff0000")
        try space.expect("test", 0)
        try space.change("top: 0", "top: 1")
        try space.expect("test", 1, "moved 1 pt down")
        try space.expect("accept", 0)
        try space.expect("test", 0)
    }
}
