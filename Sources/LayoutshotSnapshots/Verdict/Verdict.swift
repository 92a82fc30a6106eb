import Foundation
import LayoutshotLayout
import LayoutshotPixels

/// What comparing a snapshot with its reference has found so far. Frames are judged first, then pixels.
///
/// Only those two decide. The details that both may have say why they differ.
package struct Verdict: Sendable {
    package private(set) var passes: Bool = true
    /// Whether a difference was let pass because the reference is from another machine.
    package private(set) var hasSkipped: Bool = false

    private(set) var viewport: [Finding] = []
    private(set) var causes: Causes?
    private(set) var symptoms: [Finding] = []
    /// How many pixels differ, when the findings have said why.
    private(set) var measurements: [String] = []
    /// Nil unless both sides have details.
    private(set) var details: DetailDifference?
    /// The two screens, unless they are an animation's.
    private(set) var still: (old: ScreenRecord, new: ScreenRecord)?
    /// By their new names.
    private(set) var changedElements: Set<ElementID> = []
    private(set) var blamedAreas: [(name: String, frame: CGRect)] = []

    private var actualDetails: ScreenDetails?
    private let isIgnored: @Sendable (ElementID) -> Bool
    private let trustsLengths: Bool

    /// - Parameters:
    ///   - isIgnored: Picks the elements whose frames and pixels are left out.
    ///   - hasOtherFonts: Whether the reference was recorded with other fonts or libraries.
    package init(
        ignoring isIgnored: @escaping @Sendable (ElementID) -> Bool = { _ in false }, hasOtherFonts: Bool = false
    ) {
        self.isIgnored = isIgnored
        trustsLengths = !hasOtherFonts
    }

    /// Judges frame after frame, and explains the first that differs.
    ///
    /// - Parameter excuses: For a reference from another machine, what depends on text in each frame.
    package mutating func judgeFrames(expected: FramesFile, actual: FramesFile, excuses: [TextDependence] = []) {
        actualDetails = actual.details
        if let old = expected.details, let new = actual.details { details = DetailDifference(from: old, to: new) }
        if !expected.isAnimation, !actual.isAnimation {
            still = (checked(expected.screens[0]), checked(actual.screens[0]))
        }
        if expected.screens.count != actual.screens.count {
            let text: String =
                "the animation had \(Naming.count(expected.screens.count, "frame")) and has \(actual.screens.count)"
            fail([Finding(text, cause: "the animation has another length", isLocal: true)])
        }
        for (number, pair) in zip(expected.screens, actual.screens).enumerated() {
            var difference = ScreenDifference(from: checked(pair.0), to: checked(pair.1))
            let isExcused: Bool = !difference.isEmpty && number < excuses.count
            if isExcused {
                let rest: (expected: ScreenRecord, actual: ScreenRecord) = excuses[number].excusing(difference)
                difference = ScreenDifference(from: rest.expected, to: rest.actual)
                hasSkipped = true
            }
            guard !difference.isEmpty else { continue }
            explain(
                difference, inFrame: number, isWhole: !isExcused, prefix: actual.isAnimation ? "frame \(number): " : "")
            let shown = Set<ElementID>((difference.old.elements + difference.new.elements).map(\.id))
            return findCauses(hasMoved: true) {
                shown.contains($0) || (!isExcused && actual.details?.elements[$0] != nil)
            }
        }
    }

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

    /// - Parameter isWhole: Whether the difference has all the elements of its screens.
    private mutating func explain(_ found: ScreenDifference, inFrame number: Int, isWhole: Bool, prefix: String) {
        var difference: ScreenDifference = found
        let names: ElementNames = details == nil ? ElementNames() : names(inFrame: number)
        let isRearranged: Bool = isWhole && names.details != nil && details?.isRearranged == true
        if isRearranged, let aligned = details?.aligning(found.old, found.new) {
            difference = ScreenDifference(from: aligned.old, to: aligned.new)
        }
        viewport = difference.viewportLines.map { Finding(prefix + $0, cause: $0) }
        changedElements = Set(isRearranged ? difference.resizedCells.map(\.new.id) : difference.keys.map(\.id))
        fail(difference.findings(names: names, isRearranged: isRearranged).map { $0.prefixed(by: prefix) })
    }

    /// - Parameter isShown: Picks the elements whose changes may have failed the snapshot.
    private mutating func findCauses(hasMoved: Bool, among isShown: (ElementID) -> Bool) {
        causes = details.map { [isIgnored, trustsLengths] in
            Causes(of: $0, hasMoved: hasMoved, trustsLengths: trustsLengths) { isIgnored($0) || !isShown($0) }
        }
    }

    /// An update in an animation gives the index paths another meaning.
    private func names(inFrame number: Int) -> ElementNames {
        let frameCount: Int = min(actualDetails?.frameCount ?? 0, details?.old.frameCount ?? .max)
        return ElementNames(details: number < frameCount ? actualDetails : nil)
    }

    private mutating func fail(with lines: [String], cause: String) {
        fail([Finding(lines[0], cause: cause, isLocal: true)])
        measurements = Array(lines.dropFirst())
    }

    private mutating func fail(_ findings: [Finding]) {
        passes = false
        symptoms += findings
    }

    private func checked(_ screen: ScreenRecord) -> ScreenRecord { screen.keeping { !isIgnored($0.id) } }
}
