import Foundation
import Testing

/// Nothing from a scene that is gone, or from an earlier run, passes for the present.
struct StaleResultTests {
    @Test(arguments: [
        "rm Fixtures/sub/b.yaml", "rm -r Fixtures/sub", "mv Fixtures/sub/b.yaml Fixtures/sub/b.yaml.bak",
        "mv Fixtures/sub Fixtures/.sub", "ln -sf nowhere Fixtures/sub/b.yaml",
        "rm Fixtures/sub/b.yaml; mkdir Fixtures/sub/b.yaml",
        "rm Fixtures/sub/b.yaml; mv Snapshots/sub/b Snapshots/moved",
    ])
    func aSceneThatIsGoneFails(removal: String) throws {
        let space: Workspace = try .suite(isRecorded: false)
        try space.folder.write(Workspace.plain, to: "Fixtures/sub/b.yaml")
        try space.expect("test --record all", 0, "4 recorded")
        #expect(try space.shell(removal).status == 0)
        try space.expect("test", 1, "2 obsolete, 2 passed", "its scene is gone")
        try space.expect("test Fixtures/a.yaml", 0, "2 passed")
        try space.expect("prune --delete", 0, "removed 4")
        try space.expect("test", 0, "2 passed")
    }

    @Test func referencesThatMovedWithTheirSceneAreNotOrphans() throws {
        let space: Workspace = try .suite(isRecorded: false)
        try space.folder.write(Workspace.plain, to: "Fixtures/b.yaml")
        try space.expect("test --record all", 0)
        _ = try space.shell("mkdir Other Snapshots/Other; mv Fixtures/b.yaml Other; mv Snapshots/b Snapshots/Other")
        try space.expect("test", 0, "2 passed")
        try space.expect("test Other", 0, "2 passed")
    }

    @Test(arguments: ["test Nope", "test --shard 9/2", "test --jobs 0", "test --no-such-flag", "report nowhere"])
    func noReportOutlivesTheRunAfterIt(line: String) throws {
        let space: Workspace = try .suite()
        try space.change("#303030", "#333333")
        try space.expect("test --report r", 1)
        try space.expect(line + " --report r", 2)
        #expect(space.names(in: "r").filter { $0.contains(".") } == [])
    }

    @Test func theFilesOfAKilledRunAreRemovedAndNoOthers() throws {
        let space: Workspace = try .suite()
        try space.change("#303030", "#333333")
        try space.expect("test --report r", 1)
        _ = try space.shell("rm r/*.*; echo mine > r/files/mine.actual.txt")
        try space.change("#333333", "#303030")
        try space.expect("test --report r", 0)
        #expect(space.names(in: "r/files").filter { $0.contains(".") } == ["mine.actual.txt"])
    }

    @Test func aPagesCommandAcceptsWhatThePageShowedOrNothing() throws {
        let space: Workspace = try .suite(isRecorded: false)
        let test = "test --snapshots refs --report review"
        try space.expect(test + " --record all", 0)
        func command() throws -> String {
            let page = String(decoding: try space.data("review/index.html"), as: UTF8.self)
            return "accept a/s_bottom " + String(try #require(page.firstMatch(of: /"acceptFlags":"([^"]*)"/)).1)
        }
        try space.change("#303030", "#ff0000")
        try space.expect(test, 1)
        let ofRed: String = try command()
        try space.change("#ff0000", "#00ff00")
        try space.expect(test, 1)
        try space.expect(ofRed, 2, "from another run")
        try space.expect(command(), 0, "accepted a/s_bottom")
        try space.expect(test, 1, "1 failed, 1 passed")
    }
}
