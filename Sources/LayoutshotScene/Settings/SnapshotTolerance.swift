import LayoutshotLayout

/// The differences in pixels that a snapshot test lets pass. Frames are always compared exactly.
///
/// A pixel is forgiven when any one of `levels`, `deltaE` and `antialiasing` forgives it.
public struct SnapshotTolerance: Hashable, Sendable {
    /// The largest difference in any channel that is forgiven, from 0 to 254.
    public var levels: Int
    /// How many pixels that are not forgiven may differ, by any amount.
    public var pixels: Int
    /// The largest perceptual distance that is forgiven, as CIE 1976 ΔE from 0 to 100. About 2.3 can just be seen.
    public var deltaE: Double
    /// Whether a pixel is forgiven when only an edge's coverage of it has changed.
    public var antialiasing: Bool

    /// Creates a tolerance. The default lets nothing pass.
    public init(levels: Int = 0, pixels: Int = 0, deltaE: Double = 0, antialiasing: Bool = false) {
        self.levels = levels
        self.pixels = pixels
        self.deltaE = deltaE
        self.antialiasing = antialiasing
    }

    /// At 255 levels every picture would pass.
    package static let levelRange: ClosedRange<Int> = 0...254
    package static let pixelRange: ClosedRange<Int> = 0...100_000_000
    package static let deltaERange: ClosedRange<Double> = 0...100

    func problems(at span: SourceSpan?) -> [Diagnostic] {
        func check<Number>(_ name: String, _ value: Number, _ range: ClosedRange<Number>) -> [Diagnostic] {
            guard !range.contains(value) else { return [] }
            let hint: String = "use \(range.lowerBound) to \(range.upperBound)"
            return [
                Diagnostic(.error, .invalidValue, "the tolerance's '\(name)' is \(value)", hint: hint, span: span)
            ]
        }
        return check("levels", levels, Self.levelRange) + check("pixels", pixels, Self.pixelRange)
            + check("deltaE", deltaE, Self.deltaERange)
    }
}
