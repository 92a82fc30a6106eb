import Foundation
import LayoutshotLayout
import LayoutshotPixels

extension Verdict {
    /// Judges the checksums that an animation stores in place of its frames' pictures.
    package mutating func judgeChecksums(expected: FramesFile, actual: FramesFile, skipsPixels: Bool) {
        let pairs: [(ScreenRecord, ScreenRecord)] = Array(zip(expected.screens, actual.screens))
        guard let number = pairs.firstIndex(where: { $1.pixels != nil && $0.pixels != $1.pixels }) else { return }
        guard pairs[number].0.pixels != nil else {
            let text: String =
                "the reference was recorded without checksums of its frames, under a tolerance or 'only: frames'"
            return fail([Finding(text + "; record it again")])
        }
        guard !skipsPixels else { return skipPixels() }
        guard passes else { return }
        let before: [ElementRecord.Key: ElementRecord] = pairs[number].0.elementsByKey
        let repainted: [ElementID] = checked(pairs[number].1).elements.filter { before[$0.key]?.look != $0.look }.map(
            \.id)
        findCauses(hasMoved: false) { actual.details?.elements[$0] != nil || repainted.contains($0) }
        var place: String =
            repainted.isEmpty ? " outside every element" : " inside " + names(inFrame: number).name(of: repainted)
        if repainted.isEmpty, hasKnownCause { place = "" }
        let count: String = "\(pairs.count { $0.pixels != $1.pixels }) of \(Naming.count(pairs.count, "frame")) differ"
        let text: String = "frame \(number): same frames; pixels differ\(place) (\(count))"
        fail([Finding(text, cause: "pixels differ", isLocal: true)])
    }

    /// Fails the elements that show something else than in a reference from another machine.
    package mutating func judgeContents(changed: [ElementID]) {
        let ids: [ElementID] = changed.filter { !isIgnored($0) }
        guard passes, !ids.isEmpty else { return }
        findCauses(hasMoved: false, among: ids.contains)
        changedElements = Set(ids)
        let cause: String = "the words, their weight, or the symbols and shapes changed"
        fail([Finding("\(cause) in \(names(inFrame: 0).name(of: ids))", cause: cause, isLocal: true)])
    }

    /// The pixels to leave out: wherever an ignored element was or is.
    package func masks(on screens: [ScreenRecord], pixelScale: CGFloat) -> [PixelRect] {
        screens.flatMap { $0.masks(of: isIgnored, pixelScale: pixelScale) }
    }

    /// Notes that the pictures differ only in ways that another machine explains.
    package mutating func skipPixels() { hasSkipped = true }

    /// `screen` is what the actual picture shows; nil when it shows no one screen.
    package mutating func judgePixels(_ comparison: PixelComparison, of screen: ScreenRecord?, pixelScale: CGFloat) {
        guard !comparison.passes else { return }
        guard passes else {
            measurements = comparison.lines(place: screen == nil ? " in the filmstrip" : "")
            return
        }
        guard let screen = screen.map(checked), comparison.expectedSize == comparison.actualSize else {
            findCauses(hasMoved: false) { [actualDetails] in actualDetails?.elements[$0] != nil }
            return fail(with: comparison.lines(place: " in the filmstrip"), cause: "pixels differ")
        }
        let touched = Set<ElementID>(
            screen.elements.filter { !comparison.bounds(in: screen.pixels(of: $0, pixelScale: pixelScale)).isEmpty }
                .map(\.id))
        findCauses(hasMoved: false, among: touched.contains)
        // After an insertion, every element that follows shows its neighbour's content.
        let blame: PixelBlame? =
            hasKnownCause && details?.isRearranged == true
            ? nil
            : PixelBlame(
                comparison, on: screen, pixelScale: pixelScale, names: ElementNames(details: actualDetails),
                causes: causes)
        changedElements = Set(blame?.elements.map(\.id) ?? [])
        blamedAreas = blame?.parts.map { ($0.name, $0.frame ?? .zero) } ?? []
        if hasKnownCause {
            measurements = comparison.lines()
            return fail(blame?.place.map { [Finding("other pixels differ \($0)")] } ?? [])
        }
        var lines: [String] = comparison.lines(place: " " + (blame?.place ?? ""))
        if !hasSkipped { lines[0] = "same frames; " + lines[0] }
        fail(with: lines, cause: "pixels differ" + (blamedAreas.first.map { " inside " + $0.name } ?? ""))
    }

    private mutating func fail(with lines: [String], cause: String) {
        fail([Finding(lines[0], cause: cause, isLocal: true)])
        measurements = Array(lines.dropFirst())
    }
}
