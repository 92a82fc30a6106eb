import Foundation
import LayoutshotTesting
import TestSupport
import Testing

/// The examples of docs/snapshots.md.
struct SnapshotManualTests {
    @Test func examplesRun() throws {
        let folder = try ScratchFolder()
        let scene: Scene = makeRows(height: 300)
        let options = SnapshotOptions(in: folder, record: .all)
        withSnapshotOptions(options) {
            assertSnapshots(of: scene, offsets: [.top, 400, .bottom], devices: [.iPhoneSE, .iPhone16])
        }
        var night: Scene = scene
        night.snapshots = [SnapshotMatrix(appearances: [.dark], tolerance: SnapshotTolerance(levels: 1))]
        let verification: SnapshotVerification = try night.verifySnapshots(named: "night", options: options)
        for result in verification.results where result.status.isFailure { print(result.name, result.messages) }
        #expect(verification.results.map(\.name) == ["night/100x200_top_dark", "night/100x200_bottom_dark"])
    }
}
