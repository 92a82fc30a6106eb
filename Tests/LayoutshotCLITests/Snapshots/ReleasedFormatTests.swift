import Foundation
import TestSupport
import Testing

/// References and reports of version 1, as release 0.1.0 wrote them.
struct ReleasedFormatTests {
    private func makeSpace() throws -> Workspace {
        let space = try Workspace(scene: nil)
        for name in ["Fixtures", "Snapshots", "report"] {
            try FileManager.default.copyItem(
                at: Project.root.appendingPathComponent("Tests/Released/Stored/\(name)"), to: space.folder[name])
        }
        return space
    }

    private let test = "test Fixtures/blocks.yaml --foreign skip"

    @Test func aReferenceIsJudgedOnWhatItHolds() throws {
        let space = try makeSpace()
        let before = space.references()
        try space.expect(test + " --record failed", 0)
        #expect(space.references() == before)
        try space.edit("Fixtures/blocks.yaml", "#cc6633", "#00ff00")
        try space.expect(test, 1, "pixels differ inside the header of section 1")
        try space.edit("Fixtures/blocks.yaml", "height: 40", "height: 45")
        try space.expect(test, 1, "section 0, items 0–1 became 5 pt taller")
    }

    @Test func recordingAllAddsTheDetails() throws {
        let space = try makeSpace()
        try space.expect(test + " --record all", 0, "3 recorded")
        #expect(try space.data("Snapshots/blocks/small_top.txt").starts(with: "layoutshot frames 2\n".utf8))
        try space.edit("Fixtures/blocks.yaml", "#cc6633", "#00ff00")
        try space.expect(test, 1, "the header of section 1: the background changed from #cc6633 to #00ff00")
    }

    @Test func aReportIsShownAndAccepted() throws {
        let space = try makeSpace()
        try space.expect("report report -o merged", 1, "1 failed")
        #expect(try String(decoding: space.data("merged/index.html"), as: UTF8.self).contains(#"id="pictures-0""#))
        let page = String(decoding: try space.data("report/index.html"), as: UTF8.self)
        let command = String(try #require(page.firstMatch(of: /layoutshot (accept [^<]*)/)).1)
        try space.expect(
            command.contains("--report") ? command : command + " --report report", 0, "accepted blocks/small_top")
        #expect(
            try space.data("Snapshots/blocks/small_top.png") == space.data("report/files/blocks/small_top.actual.png"))
    }
}
