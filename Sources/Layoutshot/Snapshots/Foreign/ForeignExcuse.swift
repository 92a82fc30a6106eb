import Foundation
import LayoutshotDisplay

/// What another machine's fonts and libraries could have changed in one snapshot.
struct ForeignExcuse: Sendable {
    /// One for each screen.
    let frames: [TextDependence]
    let pixels: ForeignPixels
    /// What the elements show whatever the size of text.
    let contents: ElementContents?

    /// Lays the snapshot out again with text of other sizes, on the caller's thread.
    init(for capture: Capture, of entry: SnapshotPlan.Entry, in plan: SnapshotPlan) throws {
        let range: ClosedRange<CGFloat> = ResizingMeasurer.factors
        let changes: [ResizingMeasurer.Change] = [
            .all(range.lowerBound), .all(range.upperBound), .each(seed: "a"), .each(seed: "b"),
        ]
        let trials: [Trial] = try changes.map { try Trial(of: entry, capture: capture, in: plan, change: $0) }
        frames = capture.frames.screens.indices.map { index in
            TextDependence(trials: trials.map { $0.screens[min(index, $0.screens.count - 1)] })
        }
        contents = capture.contents?.steady(through: trials.compactMap(\.contents))
        let marks: [DisplayList.Mark] = capture.picture.marks
        let blurs: [CGFloat] = marks.map { mark -> CGFloat in
            switch mark.command {
            case .shadow(_, _, let blur), .blurred(_, let blur, _): blur
            default: 0
            }
        }
        let page = CGRect(origin: .zero, size: capture.picture.size)
        let bars: Insets = trials[0].insets
        pixels = ForeignPixels(
            text: marks.filter { $0.isText && !$0.box.isEmpty }.map(\.box),
            followers: Self.followers(among: marks, trials: trials.compactMap(\.picture?.marks)),
            // A shadow reaches one and a half times its blur, and is seldom offset by more than that.
            spill: 1 + 3 * (blurs.max() ?? 0),
            unobscured: CGRect(
                x: 0, y: bars.top, width: page.width, height: max(0, page.height - bars.sum(.vertical))),
            pixelScale: capture.picture.scale)
    }

    /// For each mark that a trial changes, a box around everywhere that it goes.
    private static func followers(among marks: [DisplayList.Mark], trials: [[DisplayList.Mark]]) -> [CGRect] {
        let own = Set<DisplayList.Mark>(marks)
        var boxes: [CGRect] = Array(repeating: .null, count: marks.count)
        var unpaired: [CGRect] = []
        for trial in trials {
            let kept = Set<DisplayList.Mark>(trial)
            let isPaired: Bool = trial.count == marks.count
            for (index, mark) in marks.enumerated() where !kept.contains(mark) {
                boxes[index] = boxes[index].union(mark.box).union(isPaired ? trial[index].box : .null)
            }
            if !isPaired { unpaired += trial.filter { !own.contains($0) }.map(\.box) }
        }
        return (boxes + unpaired).filter { !$0.isEmpty }
    }
}

/// A snapshot with text of another size.
private struct Trial {
    var screens: [TextDependence.Trial]
    /// For a still, the elements keep their frames, so that only what is inside them moves.
    var picture: DisplayList?
    var contents: ElementContents?
    var insets: Insets = .zero

    init(of entry: SnapshotPlan.Entry, capture: Capture, in plan: SnapshotPlan, change: ResizingMeasurer.Change) throws
    {
        let take: SnapshotPlan.Take = entry.take
        let measurer = ResizingMeasurer(plan.resources.renderer.fonts, change: change)
        let layOut: (Scene) throws -> LaidOutScene = { [images = plan.resources.renderer] in
            try LaidOutScene($0, text: measurer, images: images, scale: take.matrix.scale)
        }
        switch entry.subject {
        case .still(let named, let offset, let sideways):
            let laidOut: LaidOutScene = try layOut(take.scene)
            let moved: NamedPosition? = try take.matrix.positions(at: offset, sideways, on: laidOut)
                .first { $0.name == named.name && $0.sectionNames == named.sectionNames }
            let found: [ScreenRecord] = try [0, -0.75, 0.75].map { (share: CGFloat) in
                var position: ScrollPosition = (moved ?? named).position
                position.offset = max(
                    min(position.offset, 0), position.offset + share * laidOut.scrollView.visibleLength)
                return ScreenRecord(try laidOut.screen(at: position))
            }
            screens = [TextDependence.Trial(found[0], neighbours: Array(found.dropFirst()))]
            insets = laidOut.scrollView.insets
            guard entry.checksPixels else { return }
            picture = try capture.screen.map { try laidOut.displayList(of: $0) }
            let screen: Screen = try laidOut.screen(at: (moved ?? named).position)
            contents = ElementContents(try ElementContents.Source(of: screen, in: laidOut))
        case .animation(let name):
            screens = try plan.screens(ofAnimation: name, in: take, layOut: layOut).map { TextDependence.Trial($0) }
            if entry.checksPixels { picture = try plan.filmstrip(ofAnimation: name, in: take, layOut: layOut) }
        }
    }
}
