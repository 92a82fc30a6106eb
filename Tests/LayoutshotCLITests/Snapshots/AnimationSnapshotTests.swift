import Foundation
import Testing

struct AnimationSnapshotTests {
    /// Eleven frames, 10 points apart, so the fifth row appears in frame 1 and the sixth in frame 6.
    private func makeSpace(_ settings: String = "") throws -> Workspace {
        try .suite(
            Workspace.plain + """
                animations: {down: {fps: 10, steps: [{scroll: {to: 100, duration: 1, curve: linear}}]}}
                snapshots: [{offsets: [top]}, {animations: [down]\(settings)}]
                """)
    }

    @Test func storesOnlyWhatChanges() throws {
        let space: Workspace = try makeSpace()
        try space.expect("test --jobs 1", 0, "2 passed")
        let whole = String(decoding: try space.data("Snapshots/a/s_animation-down.txt"), as: UTF8.self)
        let text = whole.components(separatedBy: "\ndetails\n")[0]
        #expect(text.ranges(of: "\nframe ").count == 11 && text.ranges(of: "\ncell ").count == 6)
    }

    @Test(arguments: [
        (
            "#606060", "#606061",
            "item 5 of 'rows': the background changed from #606060 to #606061\n    "
                + "frame 6: same frames; pixels differ inside item 5 of 'rows' (5 of 11 frames differ)"
        ),
        ("duration: 1,", "duration: 1.1,", "the animation had 11 frames and has 12"),
        ("to: 100", "to: 90", "frame 1: the offset was 10 and is 9"),
        ("top: 0", "leading: 1", "frame 0: items 0–3 of 'rows' moved 1 pt right, and became 1 pt narrower"),
    ])
    func namesTheFirstFrameAndElement(old: String, new: String, line: String) throws {
        let space: Workspace = try makeSpace()
        try space.change(old, new)
        try space.expect("test", 1, "failed a/s_animation-down\n    \(line)\n")
        try space.expect("accept", 0)
        try space.expect("test", 0)
    }

    @Test func ignoresElementsInEveryFrame() throws {
        let space: Workspace = try makeSpace(", ignore: [{item: 5}]")
        try space.change("#606060", "#ff0000")
        try space.expect("test", 0, "2 passed")
    }
}
