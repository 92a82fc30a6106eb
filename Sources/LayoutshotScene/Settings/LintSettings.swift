import Foundation
import LayoutshotLayout

/// What lint looks for in a scene.
public struct LintSettings: Hashable, Sendable {
    /// A rule that is not to be reported, and why.
    public struct Silence: Hashable, Sendable {
        /// The rule.
        public var rule: LintRule
        /// A section's id, or else its index; nil for the whole scene.
        public var section: String?
        /// Why the layout is right as it is. It must not be empty.
        public var reason: String
        package var span: SourceSpan?

        /// Creates a silence.
        public init(_ rule: LintRule, section: String? = nil, reason: String) {
            self.rule = rule
            self.section = section
            self.reason = reason
        }
    }

    /// What is not to be reported.
    public var silences: [Silence]
    /// The same for an app's own views.
    package var viewSilences: [ViewSilence] = []

    /// Runs every rule but those that are silenced.
    public init(silences: [Silence] = []) {
        self.silences = silences
    }
}

extension LintSettings {
    /// A rule that is not to be reported for an app's views, or for those of one name.
    package struct ViewSilence: Hashable, Sendable {
        /// The raw value of a ``LintRule`` or a ``ViewRule``.
        package let rule: String
        package let view: String?
        package let section: String?
        package let reason: String

        /// The index of its section; nil for all.
        package func resolve(in scene: Scene) throws -> Int? {
            try scene.index(ofSilenced: section, rule: rule, reason: reason, span: nil)
        }
    }

    /// Keeps a mistake in an app's own views out of the report.
    ///
    /// - Parameters:
    ///   - rule: The rule.
    ///   - view: The name that a finding gives the subview, such as `badge`; nil for every view.
    ///   - section: A section's index; nil for the whole scene.
    ///   - reason: Why the view is right as it is. It must not be empty.
    public mutating func silence(_ rule: ViewRule, view: String? = nil, section: String? = nil, reason: String) {
        viewSilences.append(ViewSilence(rule: rule.rawValue, view: view, section: section, reason: reason))
    }

    /// Keeps `text-truncated` or `missing-glyph` out of the report for one of an app's own views.
    ///
    /// - Parameters:
    ///   - rule: The rule.
    ///   - view: The name that a finding gives the subview, such as `previewLabel`.
    ///   - section: A section's index; nil for the whole scene.
    ///   - reason: Why the view is right as it is. It must not be empty.
    public mutating func silence(_ rule: LintRule, view: String, section: String? = nil, reason: String) {
        viewSilences.append(ViewSilence(rule: rule.rawValue, view: view, section: section, reason: reason))
    }
}

extension LintSettings.Silence {
    /// The index of its section; nil for all.
    ///
    /// - Throws: If it names no section of `scene`, gives no reason, or names a rule that is an error.
    package func resolve(in scene: Scene) throws -> Int? {
        guard rule != .duplicateElementKind else {
            throw LayoutshotError(
                .invalidValue, "\(rule.rawValue) cannot be silenced, as UIKit throws an exception there",
                hint: "give each item a kind of its own", span: span)
        }
        return try scene.index(ofSilenced: section, rule: rule.rawValue, reason: reason, span: span)
    }
}

extension Scene {
    fileprivate func index(ofSilenced section: String?, rule: String, reason: String, span: SourceSpan?) throws -> Int?
    {
        guard !reason.allSatisfy(\.isWhitespace) else {
            throw LayoutshotError(
                .invalidValue, "the silence of \(rule) gives no reason",
                hint: "say why the layout is right as it is", span: span)
        }
        return try section.map { try index(ofSection: $0, span: span) }
    }
}
