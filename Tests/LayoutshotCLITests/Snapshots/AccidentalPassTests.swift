import Foundation
import Testing

/// Runs that would check less than they seem to.
struct AccidentalPassTests {
    @Test(arguments: [
        ("[]", "'snapshots' is an empty list"), ("{devices: []}", "a.yaml:8:22: error: 'devices' is an empty list"),
        ("{offsets: [101.5]}", "the offset 101.5 is past the end"), ("{offsets: ['0:400:50']}", "past the end"),
        ("{ignore: [{kind: badge}]}", "ignore {kind: badge} matches no element"),
        ("{ignore: [{}]}", "would ignore every element"),
        ("{offsets: [0], ignore: [{item: 5}]}", "matches no element"),
        ("{ignore: [{section: row}]}", "did you mean 'rows'?"),
        ("{offsets: [7, 7]}", "two snapshots would share the reference 'a/s_7'"),
        ("{tolerance: {levels: 255}}", "above the limit"),
        ("{devices: [{width: 9, height: 9, name: X}, {width: 8, height: 9, name: x}]}", "would share the reference"),
        ("[{}, {tolerance: {levels: 1}}]", "would share the reference"),
        ("{animations: [tour]}", "has no animation 'tour'"),
        ("{sectionOffsets: [{rows: 10}]}", "does not scroll sideways"),
        ("{devices: [{width: 20000, height: 20000}]}", "100 megapixels a reference"),
    ])
    func aMistakenMatrixIsAnError(matrix: String, message: String) throws {
        let space: Workspace = try .suite(Workspace.plain + "snapshots: \(matrix)", isRecorded: false)
        try space.expect("test --record all", 2, message)
        #expect(space.references().isEmpty)
    }

    @Test func anotherScenesReferencesAreNeitherUsedNorReplaced() throws {
        let space: Workspace = try .suite()
        let before: [String: Data] = space.references()
        try space.folder.write(Workspace.plain.replacingOccurrences(of: "#101010", with: "#ff0000"), to: "a.yaml")
        try space.expect("test a.yaml --record failed", 2, "would share the references")
        #expect(space.references() == before)
    }

    @Test func aSceneThatBecameAListStillFailsButDataOfItsNameDoesNot() throws {
        let space: Workspace = try .suite()
        try space.folder.write("[]", to: "Fixtures/a.json")
        try space.folder.write(Workspace.plain, to: "Fixtures/b.yaml")
        try space.expect("test --record all", 0)
        try space.folder.write("- items: 3", to: "Fixtures/b.yaml")
        try space.expect("test", 2, "b.yaml")
    }

    @Test func everyFilterMustMatch() throws {
        try Workspace.suite().expect("test --filter top --filter drak", 2, "the filter 'drak'")
    }

    @Test func anAnimationMayNotScrollPastTheEnd() throws {
        let keys: String = "animations: {go: {steps: [{scroll: {to: 600}}]}}\nsnapshots: {animations: [go]}"
        try Workspace.suite(Workspace.plain + keys, isRecorded: false).expect("test --record all", 2, "past the end")
    }

    @Test func anIgnoredBackgroundDoesNotHideItsCells() throws {
        let scene: String = Workspace.plain.replacingOccurrences(
            of: "{top: 0}", with: "10, decorationItems: [{elementKind: ground}]")
        let space: Workspace = try .suite(scene + "  ground: {background: red}\nsnapshots: {ignore: [{kind: ground}]}")
        try space.change("background: red", "background: blue")
        try space.expect("test", 0)
        try space.change("#101010", "#ff0000")
        try space.expect("test", 1, "pixels differ")
    }

    @Test func aReferenceThatWasNeverComparedCannotBeAccepted() throws {
        let space: Workspace = try .suite()
        let pointer: String = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n"
        try space.folder.write(pointer, to: "Snapshots/a/s_top.png")
        try space.expect("test", 2, "LFS")
        _ = try space.run("accept", environment: Workspace.neutral)
        #expect(space.references()["a/s_top.png"] == Data(pointer.utf8))
    }

    @Test func aHeaderThatStaysPinnedIsNotSaidToMove() throws {
        let header: String =
            "0, boundarySupplementaryItems: [{elementKind: header, alignment: top, height: 20, pinToVisibleBounds: true}]"
        let space: Workspace = try .suite(Workspace.plain.replacingOccurrences(of: "{top: 0}", with: header))
        try space.change("height: 50", "height: 60")
        #expect(try !space.expect("test", 1, "the offset was").contains("header"))
    }

    @Test func findingNothingIsAnError() throws {
        let space: Workspace = try .suite()
        try space.folder.write("- {title: data}", to: "Data/items.yaml")
        try space.expect("test Fixtures Data", 2, "no scene was found in 'Data'")
        try space.expect("test Fixture", 2, "there is no file or folder 'Fixture'")
        try space.expect("test --filter nothing --shard 2/3", 2, "no snapshot matches")
        try space.expect("test --shard 3/3", 0, "no snapshots in shard 3/3")
        try space.expect("test --shard 0/3", 2, "is not a shard")
        try space.expect("test .", 0, "2 passed")
    }

    @Test func scenesMayNotShareAFolder() throws {
        let space: Workspace = try .suite()
        try space.folder.write(Workspace.plain, to: "Fixtures/A.yml")
        try space.expect("test", 2, "would share the references")
    }

    @Test func aBrokenSceneDoesNotHideTheOthers() throws {
        let space: Workspace = try .suite()
        try space.folder.write("sectons: []", to: "Fixtures/0.yaml")
        try space.expect("test", 2, "0.yaml:1:1: error", "1 error, 2 passed")
    }

    @Test func aReferenceThatIsNoLongerProducedFails() throws {
        let space: Workspace = try .suite()
        try space.folder.write(Workspace.plain + "snapshots: {offsets: [top]}", to: "Fixtures/a.yaml")
        try space.expect("test", 1, "obsolete a/s_bottom", "1 obsolete, 1 passed")
        try space.expect("test --record all", 0, "obsolete a/s_bottom")
        try FileManager.default.removeItem(at: space.folder["Snapshots/a/s_bottom.txt"])
        try space.expect("test", 1, "obsolete a/s_bottom")
    }
}
