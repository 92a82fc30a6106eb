import Foundation
import LayoutshotCairo
import LayoutshotDisplay

/// A snapshot that has been laid out. The rest of its check can run on any thread.
struct Capture: Sendable {
    var frames: FramesFile
    /// A still's picture, or an animation's filmstrip.
    let picture: DisplayList
}

extension SnapshotPlan {
    /// Runs on the caller's thread, as users' layouts need.
    func capture(_ entry: Entry, checksums: PictureChecksums, jobs: Int) throws -> Capture {
        let take: Take = entry.take
        switch entry.subject {
        case .still(let named, _, _):
            let laidOut: LaidOutScene = try variants.laidOut(take.variant)
            let screen: Screen = try laidOut.screen(at: named.position)
            return Capture(
                frames: FramesFile(screens: [ScreenRecord(screen)]), picture: try laidOut.displayList(of: screen))
        case .animation(let name):
            return try capture(animation: name, of: take, checksums: checksums, jobs: jobs)
        }
    }

    /// For each of an entry's screens, what would move if text measured differently.
    func textDependence(of entry: Entry, screens: [ScreenRecord]) throws -> [TextDependence] {
        let take: Take = entry.take
        let trials: [[ScreenRecord]] = try [0.7, 1.4].map { factor in
            let measurer = ResizingMeasurer(resources.renderer.fonts, factor: factor)
            let layOut: (Scene) throws -> LaidOutScene = { [resources] in
                try LaidOutScene($0, text: measurer, images: resources.renderer, scale: take.matrix.scale)
            }
            switch entry.subject {
            case .still(let named, let offset, let sideways):
                let laidOut: LaidOutScene = try layOut(take.scene)
                let moved: NamedPosition? = try take.matrix.positions(at: offset, sideways, on: laidOut)
                    .first { $0.name == named.name && $0.sectionNames == named.sectionNames }
                return [ScreenRecord(try laidOut.screen(at: (moved ?? named).position))]
            case .animation(let name):
                return try self.screens(ofAnimation: name, in: take, layOut: layOut)
            }
        }
        return screens.indices.map { index in
            TextDependence(of: screens[index], trials: trials.map { $0[min(index, $0.count - 1)] })
        }
    }

    func screens(of subject: Subject, in take: Take, on laidOut: LaidOutScene) throws -> [ScreenRecord] {
        switch subject {
        case .still(let named, _, _): [ScreenRecord(try laidOut.screen(at: named.position))]
        case .animation(let name):
            try screens(ofAnimation: name, in: take) { try self.layOut(for: $0, matrix: take.matrix) }
        }
    }
}

/// Measures text as if its font were larger or smaller.
private final class ResizingMeasurer: TextMeasurer {
    private let measurer: any TextMeasurer
    private let factor: CGFloat

    init(_ measurer: any TextMeasurer, factor: CGFloat) {
        self.measurer = measurer
        self.factor = factor
    }

    func measure(_ text: TextBlock, width: CGFloat) throws -> TextMetrics {
        var metrics: TextMetrics = try measurer.measure(text, width: width / factor)
        metrics.size = CGSize(width: metrics.size.width * factor, height: metrics.size.height * factor)
        metrics.firstBaseline *= factor
        return metrics
    }
}
