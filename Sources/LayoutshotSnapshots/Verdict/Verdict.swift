import Foundation
import LayoutshotLayout
import LayoutshotPixels

/// What comparing a snapshot with its reference has found so far. Frames are judged first, then pixels.
package struct Verdict: Sendable {
    /// The differences in words; empty while the snapshot passes.
    package private(set) var lines: [String] = []
    package private(set) var expectedBoxes: [SnapshotBox] = []
    package private(set) var actualBoxes: [SnapshotBox] = []
    /// Whether a difference was let pass because the reference is from another machine.
    package private(set) var hasSkipped: Bool = false

    private let isIgnored: @Sendable (ElementID) -> Bool

    /// - Parameter isIgnored: Picks the elements whose frames and pixels are left out.
    package init(ignoring isIgnored: @escaping @Sendable (ElementID) -> Bool = { _ in false }) {
        self.isIgnored = isIgnored
    }

    package var passes: Bool { lines.isEmpty }

    /// Judges frame after frame, and explains the first that differs.
    ///
    /// - Parameter excuses: For a reference from another machine, what depends on text in each frame.
    package mutating func judgeFrames(expected: FramesFile, actual: FramesFile, excuses: [TextDependence] = []) {
        if expected.screens.count != actual.screens.count {
            lines.append(
                "the animation had \(Naming.count(expected.screens.count, "frame")) and has \(actual.screens.count)")
        }
        for (number, pair) in zip(expected.screens, actual.screens).enumerated() {
            var difference = ScreenDifference(from: checked(pair.0), to: checked(pair.1))
            if !difference.isEmpty, number < excuses.count {
                let rest: (expected: ScreenRecord, actual: ScreenRecord) = excuses[number].excusing(difference)
                difference = ScreenDifference(from: rest.expected, to: rest.actual)
                hasSkipped = true
            }
            guard !difference.isEmpty else { continue }
            lines += difference.lines.map { actual.isAnimation ? "frame \(number): \($0)" : $0 }
            if !actual.isAnimation { (expectedBoxes, actualBoxes) = difference.boxes }
            return
        }
    }

    /// Judges the checksums that an animation stores in place of its frames' pictures.
    package mutating func judgeChecksums(expected: FramesFile, actual: FramesFile, skipsPixels: Bool) {
        let pairs: [(ScreenRecord, ScreenRecord)] = Array(zip(expected.screens, actual.screens))
        guard let number = pairs.firstIndex(where: { $1.pixels != nil && $0.pixels != $1.pixels }) else { return }
        guard pairs[number].0.pixels != nil else {
            lines.append(
                "the reference was recorded without checksums of its frames, under a tolerance or 'only: frames'; record it again"
            )
            return
        }
        guard !skipsPixels else { return skipPixels() }
        guard passes else { return }
        let before: [ElementRecord.Key: ElementRecord] = pairs[number].0.elementsByKey
        let repainted: [ElementID] = checked(pairs[number].1).elements.filter { before[$0.key]?.look != $0.look }.map(
            \.id)
        let place: String = repainted.isEmpty ? "outside every element" : "inside " + Naming.name(of: repainted)
        let count: Int = pairs.count { $0.pixels != $1.pixels }
        lines.append(
            "frame \(number): same frames; pixels differ \(place) (\(count) of \(Naming.count(pairs.count, "frame")) differ)"
        )
    }

    /// Fails the elements that show something else than in a reference from another machine.
    package mutating func judgeContents(changed: [ElementID]) {
        let ids: [ElementID] = changed.filter { !isIgnored($0) }
        guard passes, !ids.isEmpty else { return }
        lines.append("the words, their weight, or the symbols and shapes changed in " + Naming.name(of: ids))
    }

    /// The pixels to leave out: wherever an ignored element was or is. A decoration does not hide what lies on it.
    package func masks(on screens: [ScreenRecord], pixelScale: CGFloat) -> [PixelRect] {
        screens.flatMap { screen in
            screen.elements.filter { isIgnored($0.id) }.flatMap { element -> [PixelRect] in
                let box: PixelRect = screen.pixels(of: element, pixelScale: pixelScale)
                guard element.id.category == .decoration else { return [box] }
                return screen.elements.filter {
                    $0.id.category != .decoration && $0.zIndex >= element.zIndex && !isIgnored($0.id)
                }
                .reduce([box]) { rest, front in
                    let hole: PixelRect = screen.pixels(of: front, pixelScale: pixelScale)
                    return rest.flatMap { $0.parts(outside: hole) }
                }
            }
        }
    }

    /// Notes that the pictures differ only in ways that another machine explains.
    package mutating func skipPixels() { hasSkipped = true }

    /// `screen` is what the actual picture shows; nil when it shows no one screen.
    package mutating func judgePixels(
        _ comparison: PixelComparison, of screen: ScreenRecord?, pixelScale: CGFloat
    ) {
        guard !comparison.passes else { return }
        guard passes, let screen else {
            lines += comparison.lines(place: screen == nil ? " in the filmstrip" : "")
            return
        }
        let culprits: [(element: ElementRecord, count: Int)] = comparison.culprits(
            on: checked(screen), pixelScale: pixelScale)
        lines = comparison.lines(place: comparison.place(among: culprits))
        if !hasSkipped { lines[0] = "same frames; " + lines[0] }
        actualBoxes = culprits.prefix(SnapshotBox.limit).map { SnapshotBox($0.element, on: screen) }
        expectedBoxes = actualBoxes
    }

    private func checked(_ screen: ScreenRecord) -> ScreenRecord { screen.keeping { !isIgnored($0.id) } }
}
