import Foundation
import Layoutshot
import LayoutshotPixels
import TestSupport
import Testing

struct RecordingTests {
    @Test func referencesAreNamedFromWhatDiffers() throws {
        let matrices: String = """
            snapshots:
              - {offsets: [0, 'item:rows.b']}
              - {offsets: [0], appearances: [light, dark], directions: [rtl], textSizes: [ax1], locales: [ja], scale: 2}
              - {offsets: [0], orientations: [portrait, landscape]}
            """
        let space: Workspace = try .suite(Workspace.plain + matrices)
        let names: [String] = ["s_0", "s_0_dark_rtl_ax1_ja_2x", "s_0_landscape", "s_0_rtl_ax1_ja_2x", "s_item-rows.b"]
        #expect(space.references().keys.sorted() == names.flatMap { ["a/\($0).png", "a/\($0).txt"] })
        let elsewhere: ProgramRun = try space.shell(
            "cd Fixtures && layoutshot test a.yaml --snapshots ../Snapshots --record never")
        #expect(elsewhere.output == "5 passed\n")
    }

    @Test func aReferenceIsWhatRenderDraws() throws {
        let space: Workspace = try .suite()
        try space.expect("render Fixtures/a.yaml --offset bottom -o b.png", 0)
        try space.expect("diff b.png Snapshots/a/s_bottom.png", 0, "no differences")
    }

    @Test func aMissingReferenceIsWrittenAndFailsOnce() throws {
        let space: Workspace = try .suite(isRecorded: false)
        try space.expect("test", 1, "2 added")
        try space.expect("test", 0, "2 passed")
        try FileManager.default.removeItem(at: space.folder["Snapshots/a/s_top.png"])
        try space.expect("test --record never", 1, "there is no reference 'Snapshots/a/s_top.png'")
        try space.expect("test", 1, "1 added, 1 passed")
    }

    @Test func onlyTheFlagOverridesCI() throws {
        let space: Workspace = try .suite(isRecorded: false)
        try space.expect(
            "test", 1, "2 missing", "no effect, since CI is set", variables: ["CI": "true", "LAYOUTSHOT_RECORD": "all"])
        try space.expect("test", 2, "did you mean 'failed'?", variables: ["CI": "true", "LAYOUTSHOT_RECORD": "faild"])
        try space.expect("test --record al", 2)
        #expect(space.references().isEmpty)
        try space.expect("test --record failed", 0, "2 recorded", variables: ["CI": "true"])
        try space.change("#101010", "#111111")
        try space.expect("test", 0, "1 recorded, 1 passed", variables: ["LAYOUTSHOT_RECORD": "failed"])
        try space.expect("test", 0, "2 passed")
    }

    @Test(arguments: ["never", "missing", "failed", "all"])
    func anOptimisedPicturePassesAndIsNeverRewritten(mode: String) throws {
        let space: Workspace = try .suite()
        try space.folder.write(space.picture("Snapshots/a/s_top.png").png(.fast), to: "Snapshots/a/s_top.png")
        let files: [String] = space.references().keys.sorted().map { space.folder["Snapshots/\($0)"].path }
        let before: [FileStatus?] = files.map { FileStatus($0) }
        try space.expect("test --record \(mode)", 0, "2 passed")
        #expect(files.map { FileStatus($0) } == before)
    }

    @Test func damageIsAnErrorThatSaysSo() throws {
        let space: Workspace = try .suite()
        try space.folder.write(space.data("Snapshots/a/s_top.png").dropLast(30), to: "Snapshots/a/s_top.png")
        try space.folder.write("version https://git-lfs.github.com/spec/v1\n", to: "Snapshots/a/s_bottom.png")
        let before: [String: Data] = space.references()
        try space.expect(
            "test", 2, "s_top.png': the PNG file is cut short", "Git LFS pointer", "git lfs pull", "2 errors")
        #expect(space.references() == before)
        try space.expect("test --record failed", 0, "2 recorded")
    }

    @Test func aNewerReferenceIsNeverReplaced() throws {
        let space: Workspace = try .suite()
        try space.edit("Snapshots/a/s_top.txt", "frames 2", "frames 3")
        let before: [String: Data] = space.references()
        try space.expect("test --record all", 2, "version 3", "update Layoutshot")
        #expect(space.references() == before)
    }

    /// A limit on the size of files stands in for a full disk. The frames fit under it, and the picture does not.
    @Test func aFailedWriteLeavesEveryReferenceWhole() throws {
        let space: Workspace = try .suite(Workspace.plain + "snapshots: {offsets: [0], scale: 8}")
        let before: [String: Data] = space.references()
        try space.change("top: 0", "top: 1")
        let run: ProgramRun = try space.shell("trap '' XFSZ; ulimit -f 3; layoutshot test --record all")
        #expect(run.status == 3 && run.errors.contains("s_0_8x.png"), "\(run.errors)")
        #expect(space.references() == before)
    }

    @Test func runsAtOnceNeverMixTheirHalves() throws {
        let scene: String = Workspace.plain + "snapshots: {offsets: ['0:90:3']}"
        let space: Workspace = try .suite(scene, isRecorded: false)
        try space.folder.write(scene.replacing("top: 0", with: "top: 1"), to: "other/Fixtures/a.yaml")
        // With the references outside both checkouts, each names its scene from its own working directory.
        let store = try ScratchFolder()
        let command: String = "layoutshot test --record all --snapshots \(store["references"].path)"
        #expect(try space.shell("\(command) & first=$!; cd other && \(command) && wait $first").status == 0)
        let printed: String = try space.run("test --record never --snapshots \(store["references"].path)").output
        let counts: [Int] = ["failed a/", "moved 1 pt up", "pixels differ,"].map { printed.ranges(of: $0).count }
        #expect(Set(counts).count == 1 && !printed.contains("missing") && !printed.contains("error"), "\(printed)")
    }
}
