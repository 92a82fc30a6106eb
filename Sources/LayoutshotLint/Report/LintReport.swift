import Foundation
import LayoutshotLayout
import LayoutshotScene

/// What lint found in one scene.
public struct LintReport: Sendable, CustomStringConvertible {
    /// The findings of both kinds.
    let entries: [Finding]
    /// What is worth knowing but is no finding: unverified rules, where columns change, and warnings about the file.
    public let notes: [Diagnostic]
    /// How many findings the scene's settings kept out.
    public let silencedCount: Int
    /// For each variant of a scene with an app's own cells, how many a scroll created and reused.
    public let reuse: [ReuseReport]
    /// The scene as it was given.
    package let scene: Scene
    /// What its JSON and its picture call the scene.
    package var name: String = ""

    /// One for each cause, in the order of the scene's file. An app's own views can have `viewFindings` too.
    public var findings: [LintFinding] {
        entries.compactMap { entry in
            guard case .layout(let rule) = entry.rule else { return nil }
            return LintFinding(
                rule: rule, diagnostic: entry.diagnostic, sections: entry.sections, widths: entry.widths,
                view: entry.evidence.observation.view)
        }
    }

    /// The mistakes that only an app's own views can have, one for each cause.
    public var viewFindings: [ViewFinding] {
        entries.compactMap { entry in
            guard case .views(let rule) = entry.rule, let view = entry.evidence.observation.view else { return nil }
            return ViewFinding(
                rule: rule, diagnostic: entry.diagnostic, sections: entry.sections, view: view,
                property: entry.evidence.observation.property)
        }
    }

    /// Whether there are no findings of either kind. Notes do not count.
    public var isClean: Bool { entries.isEmpty }

    /// The findings of both kinds, then the notes.
    public var diagnostics: [Diagnostic] { entries.map(\.diagnostic) + notes }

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
    /// The name of the app's own subview that it is about, such as a label that is cut short.
    public let view: String?
}

/// One mistake in an app's own views, however many cells and variants show it.
public struct ViewFinding: Sendable {
    /// What kind of mistake it is.
    public let rule: ViewRule
    /// What is wrong and the fix. Its `section` is the first of `sections`.
    public let diagnostic: Diagnostic
    /// The indexes of the sections that show it, in order; empty for a view outside the collection view.
    public let sections: [Int]
    /// The subview's `accessibilityIdentifier`, or else the property that holds it, or else its class.
    public let view: String
    /// For `stale-after-reuse`, the property that was not reset, such as `isHidden`.
    public let property: String?
}

/// A finding of either kind, with what is needed to draw it.
struct Finding: Sendable {
    let rule: AnyRule
    let diagnostic: Diagnostic
    let sections: [Int]
    let widths: [WidthRange]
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
