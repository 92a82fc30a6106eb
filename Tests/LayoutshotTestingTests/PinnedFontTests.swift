import Foundation
import LayoutshotTesting
import TestSupport
import Testing

struct PinnedFontTests {
    @Test func aSwiftTestsFontsArePinnedFromItsReferencesAndThenUsed() throws {
        let folder = try ScratchFolder()
        var scene = try Scene(
            parsing:
                "{device: {width: 100, height: 60, scale: 1}, sections: [{items: [ไทย], layout: {list: {appearance: plain}}}]}"
        )
        scene.folder = nil
        func verify(_ record: RecordMode) throws -> SnapshotVerification {
            try scene.verifySnapshots(named: "thai", options: SnapshotOptions(in: folder, record: record))
        }
        _ = try verify(.all)
        let run = try ProgramRun.layoutshot(["pin", "--snapshots", "references"], in: folder.url)
        #expect(run.errors.contains("Inter, Noto Sans Thai"))
        #expect(try verify(.never).passes)
        // With the bold font alone pinned, the text is bold, whatever the machine has.
        _ = try ProgramRun("bash", ["-c", "rm layoutshot-fonts/NotoSansThai-Regular.*"], in: folder.url)
        #expect(try verify(.never).results[0].messages.joined().contains("now set in NotoSansThai-Bold"))
    }
}
