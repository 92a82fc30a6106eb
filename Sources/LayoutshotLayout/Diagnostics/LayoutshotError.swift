/// Why work could not be done: every problem that was found, not only the first.
public struct LayoutshotError: Error, Hashable, Sendable, CustomStringConvertible {
    /// Who can put it right.
    public enum Cause: Hashable, Sendable {
        /// The scene, the layout or an argument is wrong.
        case input
        /// The machine failed: a full disk, a missing font or program.
        case environment
    }

    /// At least one error, and any warnings found on the way.
    public var diagnostics: [Diagnostic]
    /// Who can put it right.
    public var cause: Cause

    /// Creates an error from several diagnostics.
    public init(_ diagnostics: [Diagnostic], cause: Cause = .input) {
        self.diagnostics = diagnostics
        self.cause = cause
    }

    /// Creates an error with one diagnostic.
    public init(
        _ rule: String, _ message: String, hint: String? = nil, span: SourceSpan? = nil, section: Int? = nil,
        cause: Cause = .input
    ) {
        self.init([Diagnostic(.error, rule, message, hint: hint, span: span, section: section)], cause: cause)
    }

    /// The diagnostics, one after another.
    public var description: String { diagnostics.map(\.description).joined(separator: "\n") }
}

extension LayoutshotError {
    package init(
        _ rule: DiagnosticRule, _ message: String, hint: String? = nil, span: SourceSpan? = nil, section: Int? = nil,
        cause: Cause = .input
    ) {
        self.init(rule.name, message, hint: hint, span: span, section: section, cause: cause)
    }

    /// The same error, with `span` as the place of whatever has none.
    package func placed(at span: SourceSpan?) -> LayoutshotError {
        var error: LayoutshotError = self
        for index in diagnostics.indices where diagnostics[index].span == nil { error.diagnostics[index].span = span }
        return error
    }
}
