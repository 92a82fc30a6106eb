import Layoutshot
import Testing

struct DrawingRevisionTests {
    private let line = "tool drawing \(Release.drawingRevision)\n"

    @Test func onlyAFailureAgainstAnOlderReferenceSpeaksOfCorrections() throws {
        let space: Workspace = try .suite()
        try space.edit("Snapshots/a/s_top.txt", line, "")
        try space.expect("test", 0, "2 passed")

        try space.change("#303030", "#333333")
        #expect(try !space.expect("test --filter bottom", 1).contains("corrected"))
        try space.expect("test --filter top", 1, "own results were corrected", "review", "'layoutshot accept'")
        try space.expect("accept", 0)
        #expect(try String(decoding: space.data("Snapshots/a/s_top.txt"), as: UTF8.self).contains(line))
    }

    @Test func aLaterRevisionIsNeverReplaced() throws {
        let space: Workspace = try .suite()
        try space.edit("Snapshots/a/s_top.txt", line, "tool drawing 999\n")
        let before = try space.data("Snapshots/a/s_top.txt")
        try space.expect("test --record all", 0, "2 passed")
        try space.change("#303030", "#333333")
        try space.expect("test --filter top --record all", 1, "update Layoutshot")
        try space.expect("test --filter top", 1, "update Layoutshot")
        try space.expect("accept a/s_top", 2, "no candidate")
        #expect(try space.data("Snapshots/a/s_top.txt") == before)
    }

    @Test func aLaterRevisionAsksForAnUpdate() throws {
        let space: Workspace = try .suite()
        try space.edit("Snapshots/a/s_top.txt", line, "tool drawing 999\n")
        try space.change("#303030", "#333333")
        #expect(try !space.expect("test --filter top", 1, "update Layoutshot").contains("libraries differ"))
    }
}
