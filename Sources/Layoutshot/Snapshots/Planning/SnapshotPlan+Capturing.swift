import Foundation
import LayoutshotCairo
import LayoutshotDisplay

/// A snapshot that has been laid out. The rest of its check can run on any thread.
struct Capture: Sendable {
    var frames: FramesFile
    /// A still's picture, or an animation's filmstrip.
    let picture: DisplayList
    /// What a still shows.
    var screen: Screen?
    /// Of a still with a picture.
    var contentsSource: ElementContents.Source?
    /// Of an animation.
    var framesPerSecond: Int?

    /// What the elements of a still with a picture show.
    var contents: ElementContents? { contentsSource.map { ElementContents($0) } }
}

extension SnapshotPlan {
    /// Runs on the caller's thread, as users' layouts need.
    func capture(_ entry: Entry, checksums: PictureChecksums, jobs: Int) throws -> Capture {
        let take: Take = entry.take
        switch entry.subject {
        case .still(let named, _, _):
            let laidOut: LaidOutScene = try variants.laidOut(take.variant, at: named.position)
            let screen: Screen = try laidOut.screen(at: named.position)
            let picture: DisplayList = try laidOut.displayList(of: screen)
            let details: ScreenDetails = try laidOut.details(
                of: screen, withViews: entry.checksPixels, ignoring: take.isIgnored)
            return Capture(
                frames: FramesFile(screens: [ScreenRecord(screen)], details: details), picture: picture,
                screen: screen,
                contentsSource: entry.checksPixels ? try ElementContents.Source(of: screen, in: laidOut) : nil)
        case .animation(let name):
            return try capture(animation: name, of: take, checksums: checksums, jobs: jobs)
        }
    }

    func screens(of subject: Subject, in take: Take, on laidOut: LaidOutScene) throws -> [ScreenRecord] {
        switch subject {
        case .still(let named, _, _):
            [ScreenRecord(try laidOut.scrolled(to: named.position).screen(at: named.position))]
        case .animation(let name):
            try screens(ofAnimation: name, in: take) { try self.layOut(for: $0, matrix: take.matrix) }
        }
    }
}
