import Layoutshot
import LayoutshotUIKit
import TestSupport
import Testing

@testable import SampleApp

/// docs/FrameRecorder.swift, which is linked into the sample app.
struct RecorderTests {
    @Test(arguments: ["pinboard", "cards", "carousel", "sticky"]) func aRecordingEqualsTheScenesFrames(name: String)
        throws
    {
        #expect(try differences(name, recordedAt: 150) == [])
    }

    @Test func aRecordingAtAnotherOffsetDiffers() throws {
        #expect(try differences("cards", recordedAt: 158) != [])
    }

    private func differences(_ name: String, recordedAt offset: CGFloat) throws -> [String] {
        let scene: Scene = .small(4, 8, 6, layout: .uikit { Self.layout(named: name) })
        let recording: Data = try scene.runUIKit {
            let view: UICollectionView = .small(Self.layout(named: name), counts: [4, 8, 6])
            view.contentOffset = name == "carousel" ? CGPoint(x: offset - 50, y: 0) : CGPoint(x: 0, y: offset)
            return try view.recordFrames()
        }.value
        let folder = try ScratchFolder()
        defer { withExtendedLifetime(folder) {} }
        return try FileComparison(
            expected: folder.write(recording, to: "phone.json").path,
            actual: folder.write(scene.frames(at: 150).json, to: "here.json").path,
            tolerance: SnapshotTolerance(), output: nil
        ).lines
    }

    @MainActor
    private static func layout(named name: String) -> UICollectionViewLayout {
        switch name {
        case "pinboard": return Gallery.pinboard(ratios: [1, 2, 0.5, 1, 1, 2])
        case "cards": return Gallery.sectionCards()
        case "carousel": return CarouselLayout()
        default:
            let layout = StickyHeaderLayout()
            layout.itemSize = CGSize(width: 140, height: 90)
            layout.headerReferenceSize = CGSize(width: 0, height: 30)
            return layout
        }
    }
}
