import Foundation
import LayoutshotLayout

/// What comparing a snapshot with its reference has found so far. Frames are judged first, then pixels.
///
/// Only those two decide. The details that both may have say why they differ.
package struct Verdict: Sendable {
    package private(set) var passes: Bool = true
    /// Whether a difference was let pass because the reference is from another machine.
    package internal(set) var hasSkipped: Bool = false

    var viewport: [Finding] = []
    var causes: Causes?
    var symptoms: [Finding] = []
    /// How many pixels differ, when the findings have said why.
    var measurements: [String] = []
    /// Nil unless both sides have details.
    var details: DetailDifference?
    /// The two screens, unless they are an animation's.
    var still: (old: ScreenRecord, new: ScreenRecord)?
    /// By their new names.
    var changedElements: Set<ElementID> = []
    var blamedAreas: [(name: String, frame: CGRect)] = []

    var actualDetails: ScreenDetails?
    let isIgnored: @Sendable (ElementID) -> Bool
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

    /// Lets the details decide, for two files that are compared without their pictures.
    package mutating func judgeDetails() {
        guard passes else { return }
        findCauses(hasMoved: true) { _ in true }
        if hasKnownCause { fail([]) }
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
    mutating func findCauses(hasMoved: Bool, among isShown: (ElementID) -> Bool) {
        causes = details.map { [isIgnored, trustsLengths] in
            Causes(of: $0, hasMoved: hasMoved, trustsLengths: trustsLengths) { isIgnored($0) || !isShown($0) }
        }
    }

    /// An update in an animation gives the index paths another meaning.
    func names(inFrame number: Int) -> ElementNames {
        let frameCount: Int = min(actualDetails?.frameCount ?? 0, details?.old.frameCount ?? .max)
        return ElementNames(details: number < frameCount ? actualDetails : nil)
    }

    mutating func fail(_ findings: [Finding]) {
        passes = false
        symptoms += findings
    }

    func checked(_ screen: ScreenRecord) -> ScreenRecord { screen.keeping { !isIgnored($0.id) } }
}
