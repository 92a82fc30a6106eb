import Foundation
import LayoutshotLayout
import LayoutshotScene

extension Timeline {
    /// A tour stays short enough to watch, whatever the content.
    private static let mostCarousels: Int = 24
    private static let mostPageTurns: Int = 3

    /// Down the page and through each carousel on the way, and if it `loops`, back to where it began.
    package static func tour(of laidOut: LaidOutScene, loops: Bool = false) throws -> Timeline {
        let scrollView: ScrollView = laidOut.scrollView
        let start: ScrollPosition = try laidOut.startingPosition()
        var offset: CGFloat = start.offset
        var rewinds: [(section: String, offset: CGFloat)] = []
        var steps: [Step] = []
        func travel(to target: CGFloat, named name: Offset? = nil) {
            guard abs(target - offset) >= 1 else { return }
            steps += [.scroll(to: name ?? .points(target), duration: pace(target - offset)), .wait(0.25)]
            offset = target
        }
        for section in try carousels(in: scrollView) {
            travel(to: try Self.offset(revealing: section, from: offset, in: scrollView))
            guard let scroller = try scrollView.scroller(inSection: section) else { continue }
            let name: String = laidOut.scene.id(ofSection: section)
            steps += browse(scroller, named: name)
            rewinds.append((name, start[section]))
        }
        let bottom: CGFloat = try scrollView.maximumOffset()
        travel(to: bottom, named: .bottom)
        // A chat starts at the bottom, and a short page has nowhere to go.
        if steps.isEmpty { travel(to: 0) }
        if loops, !steps.isEmpty {
            // The way back shows nothing new, so it is quick. Its end waits for the scroll indicator to fade.
            let duration: Double = min(pace((offset - start.offset) / 3), 1.5)
            let rows: [Step] = rewinds.map { .scroll(section: $0.section, to: .points($0.offset), duration: duration) }
            steps += [.together([.scroll(to: .points(start.offset), duration: duration)] + rows), .wait(0.25)]
        }
        if steps.isEmpty { steps = [.drag(by: -160, duration: 0.6)] }
        return Timeline([.wait(0.5)] + steps + [.wait(0.5)])
    }

    private static func carousels(in scrollView: ScrollView) throws -> [Int] {
        var found: [Int] = []
        for (section, count) in scrollView.context.itemCounts.enumerated() where found.count < mostCarousels {
            if count > 0, try scrollView.scroller(inSection: section)?.maximumOffset ?? 0 >= 1 { found.append(section) }
        }
        return found
    }

    /// `offset` if the section is in view there, and otherwise the one that centres it.
    private static func offset(revealing section: Int, from offset: CGFloat, in scrollView: ScrollView) throws
        -> CGFloat
    {
        let near: ScrollPosition = try scrollView.position(showingSection: section, item: 0)
        guard
            let frame = try scrollView.sectioned?.guide(forSection: section, viewport: scrollView.prepare(at: near))?
                .frame
        else { return near.offset }
        let axis: Axis = scrollView.axis
        let length: CGFloat = scrollView.visibleLength
        if frame.start(axis) >= offset, frame.end(axis) <= offset + length { return offset }
        let centred: CGFloat = min(frame.start(axis), frame.middle(axis) - length / 2)
        return try scrollView.clamped(ScrollPosition(offset: centred)).offset
    }

    private static func browse(_ scroller: SectionScroller, named section: String) -> [Step] {
        let lastPage: Int = scroller.page(nearestTo: scroller.maximumOffset)
        let turns: Int = scroller.behavior.turnsPages ? min(lastPage, mostPageTurns) : 0
        var steps: [Step] = (0..<turns).flatMap { _ in [.fling(section: section, velocity: 600), .wait(0.25)] }
        let rest: CGFloat = scroller.maximumOffset - scroller.offset(ofPage: turns)
        if rest >= 1 { steps += [.scroll(section: section, to: .end, duration: pace(rest)), .wait(0.25)] }
        return steps
    }

    /// Seconds for a distance: slow enough to read, until that would take too long.
    private static func pace(_ distance: CGFloat) -> Double { min(0.5 + Double(abs(distance)) / 700, 6) }
}
