import Foundation
import LayoutshotLayout
import LayoutshotScene

/// What lint found in one scene.
public struct LintReport: Sendable, CustomStringConvertible {
    /// One for each cause, in the order of the scene's file.
    public let findings: [LintFinding]
    /// What is worth knowing but is no finding: unverified rules, where columns change, and warnings about the file.
    public let notes: [Diagnostic]
    /// How many findings the scene's settings kept out.
    public let silencedCount: Int
    /// The scene as it was given.
    package let scene: Scene

    /// Whether there are no findings. Notes do not count.
    public var isClean: Bool { findings.isEmpty }

    /// The findings, then the notes.
    public var diagnostics: [Diagnostic] { findings.map(\.diagnostic) + notes }

    /// The same as `text`.
    public var description: String { text }
}

/// One mistake, however many cells, sections and widths show it.
public struct LintFinding: Sendable {
    /// What kind of mistake it is.
    public let rule: LintRule
    /// The arithmetic, the place in the scene's file and the fix. Its `section` is the first of `sections`.
    public let diagnostic: Diagnostic
    /// The indexes of the sections that show it, in order; empty if it belongs to the whole layout.
    public let sections: [Int]
    /// In a sweep, the widths that show it; empty if it is not judged at every width.
    public let widths: [WidthRange]
    let evidence: Evidence
}

/// Neighbouring widths at one scale.
public struct WidthRange: Hashable, Sendable {
    /// Pixels to a point.
    public let scale: Int
    /// In whole points.
    public let widths: ClosedRange<Int>
}

/// The first occurrence of a finding, and the scene that it was seen in.
struct Evidence: Sendable {
    let scene: Scene
    let observation: Observation
}
