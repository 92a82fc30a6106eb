import Foundation
import LayoutshotLayout

/// Snapshots for every combination of some lists. A nil list takes the scene's value; an empty one is an error.
public struct SnapshotMatrix: Hashable, Sendable {
    /// The screens.
    public var devices: [Device]?
    /// The ways the device is held.
    public var orientations: [Orientation]?
    /// Light, dark or both.
    public var appearances: [Appearance]?
    /// The directions of reading.
    public var directions: [LayoutDirection]?
    /// The Dynamic Type sizes.
    public var textSizes: [TextSize]?
    /// BCP 47 tags.
    public var locales: [String]?
    /// Nil is `top`, and `bottom` if the scene scrolls. An offset past the end is an error.
    public var offsets: [Offset]?
    /// Positions of sections that scroll sideways, each by the sections' ids or indexes.
    public var sectionOffsets: [[String: SectionOffset]]?
    /// Positions across the layout's axis, for content that overflows both.
    public var crossOffsets: [SectionOffset]?
    /// Points by which each offset is pulled past its edge; 0 is at rest. An offset at no edge is then an error.
    public var overscrolls: [CGFloat]?
    /// The names of animations to check frame by frame.
    public var animations: [String]?
    /// Pixels to a point in the pictures; nil for the device's.
    public var scale: CGFloat?
    /// The differences in pixels that pass. The default is none.
    public var tolerance: SnapshotTolerance
    /// Elements whose frames and pixels are left out. One that matches nothing is an error.
    public var ignore: [ElementPattern]
    /// Whether only frames are stored and compared, and nothing is drawn.
    public var checksOnlyFrames: Bool
    package var span: SourceSpan?
    /// Where its keys were written.
    package var keySpans: [String: SourceSpan] = [:]

    /// Creates a matrix.
    public init(
        devices: [Device]? = nil, orientations: [Orientation]? = nil, appearances: [Appearance]? = nil,
        directions: [LayoutDirection]? = nil, textSizes: [TextSize]? = nil, locales: [String]? = nil,
        offsets: [Offset]? = nil, sectionOffsets: [[String: SectionOffset]]? = nil, animations: [String]? = nil,
        scale: CGFloat? = nil, tolerance: SnapshotTolerance = SnapshotTolerance(), ignore: [ElementPattern] = [],
        checksOnlyFrames: Bool = false
    ) {
        self.devices = devices
        self.orientations = orientations
        self.appearances = appearances
        self.directions = directions
        self.textSizes = textSizes
        self.locales = locales
        self.offsets = offsets
        self.sectionOffsets = sectionOffsets
        self.animations = animations
        self.scale = scale
        self.tolerance = tolerance
        self.ignore = ignore
        self.checksOnlyFrames = checksOnlyFrames
    }

    /// Where `key` was written, or else the matrix.
    package func span(of key: String) -> SourceSpan? { keySpans[key] ?? span }

    /// Its mistakes, and settings that have no effect.
    package var problems: [Diagnostic] {
        let counts: KeyValuePairs<String, Int?> = [
            "devices": devices?.count, "orientations": orientations?.count, "appearances": appearances?.count,
            "directions": directions?.count, "textSizes": textSizes?.count, "locales": locales?.count,
            "offsets": offsets?.count, "sectionOffsets": sectionOffsets?.count, "animations": animations?.count,
            "crossOffsets": crossOffsets?.count, "overscrolls": overscrolls?.count,
        ]
        var found: [Diagnostic] = counts.filter { $0.value == 0 }.map { key, _ in Self.emptyList(key, at: span(of: key))
        }
        found += tolerance.problems(at: span(of: "tolerance")) + ignore.compactMap(\.problem)
        for (key, isSet) in [("scale", scale != nil), ("tolerance", tolerance != SnapshotTolerance())]
        where isSet && checksOnlyFrames {
            found.append(
                Diagnostic(
                    .warning, .unusedKey, "'\(key)' has no effect when only frames are checked", span: span(of: key)))
        }
        if animations != nil, tolerance != SnapshotTolerance(), !checksOnlyFrames {
            let message: String =
                "under a tolerance, only the six frames of an animation's filmstrip have their pixels checked"
            let hint: String = "give animations a matrix of their own, without a tolerance"
            found.append(Diagnostic(.warning, .tolerantAnimation, message, hint: hint, span: span(of: "tolerance")))
        }
        return found
    }

    package static func emptyList(_ key: String, at span: SourceSpan?) -> Diagnostic {
        Diagnostic(
            .error, .emptyMatrix, "'\(key)' is an empty list, so nothing would be checked",
            hint: "add a value, or leave the list out", span: span)
    }
}
