import Foundation
import Testing

struct RenamedSceneTests {
    private func renamed() throws -> Workspace {
        let space: Workspace = try .suite()
        #expect(try space.shell("mkdir Fixtures/mail; mv Fixtures/a.yaml Fixtures/mail/b.yaml").status == 0)
        return space
    }

    @Test(arguments: [("never", "2 missing\n"), ("missing", "2 added\n")])
    func acceptMovesItsReferences(mode: String, summary: String) throws {
        let space = try renamed()
        let picture = try space.data("Snapshots/a/s_top.png")
        let printed = try space.expect(
            "test --record \(mode)", 1, "the scene 'a' was renamed to 'mail/b'; it looks the same")
        #expect(printed.hasSuffix(summary), "\(printed)")
        try space.expect("accept", 0)
        #expect(space.names(in: "Snapshots").allSatisfy { $0.hasPrefix("mail") })
        #expect(try space.data("Snapshots/mail/b/s_top.png") == picture)
        try space.expect("test", 0, "2 passed")
    }

    @Test func itIsStillComparedWithThem() throws {
        let space = try renamed()
        try space.edit("Fixtures/mail/b.yaml", "#101010", "#ff0000")
        try space.expect("test --record never", 1, "2 missing")
        #expect(
            try space.messages(of: "mail/b/s_top").prefix(2) == [
                "the scene 'a' was renamed to 'mail/b', and changed",
                "item 'a': the background changed from #101010 to #ff0000",
            ])
    }

    @Test func aChangeFailsUntilItIsAccepted() throws {
        let space = try renamed()
        try space.edit("Fixtures/mail/b.yaml", "#101010", "#ff0000")
        for _ in 1...2 { try space.expect("test", 1, "missing mail/b/s_top\n", "from #101010 to #ff0000") }
        try space.expect("accept", 0)
        #expect(!space.names(in: "Snapshots").contains { $0.hasPrefix("a/s_top") })
    }

    @Test func itCanBeAcceptedInParts() throws {
        let space = try renamed()
        try space.expect("test --record never", 1)
        try space.expect("accept mail/b/s_top", 0)
        try space.expect("test --record never", 1, "was renamed to 'mail/b'", "1 missing, 1 passed")
        try space.expect("accept", 0)
        try space.expect("test", 0, "2 passed")
    }

    @Test func shardsAgree() throws {
        let space = try renamed()
        for shard in 1...2 { try space.expect("test --record never --shard \(shard)/2 --report r\(shard)", 1) }
        #expect(try !space.expect("report r1 r2", 1, "2 missing").contains("obsolete"))
    }

    @Test func anotherSceneIsNoRename() throws {
        let space = try renamed()
        try space.folder.write(
            "device: {width: 100, height: 200, scale: 1, name: s}\nsections: [{items: 9, layout: {list: {}}}]",
            to: "Fixtures/mail/b.yaml")
        #expect(try !space.expect("test --record never", 1, "2 missing, 2 obsolete").contains("renamed"))
    }

    @Test func theReferencesOfASceneThatIsBackStay() throws {
        let space = try renamed()
        try space.expect("test --record never", 1)
        try space.folder.write(Workspace.plain, to: "Fixtures/a.yaml")
        try space.expect("accept", 0)
        try space.expect("test", 0, "4 passed")
    }
}
