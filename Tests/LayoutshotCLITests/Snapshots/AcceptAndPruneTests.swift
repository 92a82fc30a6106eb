import Foundation
import Testing

struct AcceptAndPruneTests {
    private func makeFailedRun() throws -> Workspace {
        let space: Workspace = try .suite()
        try space.change("#303030", "#333333")
        try space.expect("test", 1, "2 failed")
        return space
    }

    @Test func acceptsFromADownloadedReportWithoutTheScene() throws {
        let ci: Workspace = try makeFailedRun()
        let home: Workspace = try .suite()
        try FileManager.default.moveItem(at: ci.folder[".layoutshot/report"], to: home.folder["download"])
        try FileManager.default.removeItem(at: home.folder["Fixtures"])
        try home.edit("Snapshots/a/s_top.txt", "\n", "\r\n")
        try home.expect("accept a/s_tpo --report download", 2, "did you mean 'a/s_top'?")
        #expect(try home.expect("accept a/s_top --report download", 0) == "accepted a/s_top\n")
        try home.folder.write(ci.data("Fixtures/a.yaml"), to: "Fixtures/a.yaml")
        try home.expect("test", 1, "1 failed, 1 passed")
        try home.expect("accept a --report download", 0)
        try home.expect("test", 0, "2 passed")
        #expect(
            home.names(in: ".layoutshot/report").filter { $0.contains(".") } == [
                "index.html", "junit.xml", "results.json", "summary.md",
            ])
    }

    @Test(arguments: [
        ("Snapshots/a/s_top.txt", "at 0 50", "at 0 51", "has changed since that run"),
        (".layoutshot/report/files/a/s_top.actual.txt", "at 0 50", "at 0 51", "not those of its run"),
        (".layoutshot/report/results.json", "a/s_top", "../s_top", "is not the name of a snapshot"),
        (".layoutshot/report/results.json", "\"version\" : 2", "\"version\" : 3", "update Layoutshot"),
    ])
    func refusesAllIfOneIsInDoubt(file: String, old: String, new: String, message: String) throws {
        let space: Workspace = try makeFailedRun()
        try space.edit(file, old, new)
        let before: [String: Data] = space.references()
        try space.expect("accept", 2, message)
        #expect(space.references() == before)
    }

    @Test func prunesOnlyWhatCameFromScenesUnderItsPath() throws {
        let space: Workspace = try .suite(isRecorded: false)
        for scene in ["Fixtures/sub/gone.yaml", "Other/gone.yaml", "Other/kept.yaml"] {
            try space.folder.write(Workspace.plain, to: scene)
        }
        try space.expect("test Fixtures Other --record all", 0, "8 recorded")
        for scene in ["Fixtures/sub/gone.yaml", "Other/gone.yaml"] {
            try FileManager.default.removeItem(at: space.folder[scene])
        }
        try space.folder.write(Workspace.plain + "snapshots: {offsets: [top], only: frames}", to: "Fixtures/a.yaml")
        try space.folder.write("layoutshot frames 1\nswift Tests/a.swift\n\nend\n", to: "Snapshots/a/swift.txt")
        try space.folder.write(space.data("Snapshots/a/s_top.png"), to: "Snapshots/a/swift.png")
        try space.folder.write("Notes", to: "Snapshots/a/notes.txt")
        try space.folder.write(space.picture("Snapshots/a/s_top.png").png(), to: "Snapshots/a/design.png")

        let before = Set<String>(space.references().keys)
        let obsolete: [String] =
            ["a/s_bottom.png", "a/s_bottom.txt", "a/s_top.png"]
            + ["bottom.png", "bottom.txt", "top.png", "top.txt"].map { "sub/gone/s_" + $0 }
        #expect(try space.expect("prune", 0) == obsolete.map { "Snapshots/\($0)\n" }.joined())
        #expect(Set(space.references().keys) == before)
        try space.expect("prune --delete", 0)
        #expect(Set(space.references().keys) == before.subtracting(obsolete))
        #expect(!space.names(in: "Snapshots").contains("sub"))
        try space.expect("test", 0, "1 passed")
    }

    @Test func pruneRefusesWhenItCannotKnow() throws {
        let space: Workspace = try .suite()
        try space.change("sections", "sectons")
        try space.expect("prune --delete", 2, "nothing is pruned")
        try FileManager.default.removeItem(at: space.folder["Fixtures/a.yaml"])
        try space.expect("prune --delete", 2, "no scene was found")
        #expect(space.references().count == 4)
    }
}
