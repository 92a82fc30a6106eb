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

    /// Runs every rule but those that are silenced.
    public init(silences: [Silence] = []) {
        self.silences = silences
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
        guard !reason.allSatisfy(\.isWhitespace) else {
            throw LayoutshotError(
                .invalidValue, "the silence of \(rule.rawValue) gives no reason",
                hint: "say why the layout is right as it is", span: span)
        }
        return try section.map { try scene.index(ofSection: $0, span: span) }
    }
}
