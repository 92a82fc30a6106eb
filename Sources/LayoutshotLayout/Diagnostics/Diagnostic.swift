/// An error, a warning or a note, with its place and a hint.
public struct Diagnostic: Hashable, Sendable, CustomStringConvertible {
    /// How much a diagnostic matters.
    public enum Severity: String, Hashable, Sendable {
        /// The work could not be done.
        case error
        /// The work was done, but perhaps not as meant.
        case warning
        /// Worth knowing; nothing is wrong.
        case note
    }

    /// How much it matters.
    public var severity: Severity
    /// A stable name for the kind of problem, such as `no-room`.
    public var rule: String
    /// What is wrong, in one line.
    public var message: String {
        get { opening + statement + (outcome.map { ", so \($0)" } ?? "") }
        set {
            opening = ""
            statement = newValue
            outcome = nil
        }
    }
    /// What to do about it.
    public var hint: String?
    /// Where it was written, when it came from a file.
    public var span: SourceSpan?
    /// The index of the section that it is about.
    public var section: Int?
    /// What is wrong: the message without the section that opens it and the outcome that ends it.
    package private(set) var statement: String
    private var opening: String = ""
    private var outcome: String?

    /// Creates a diagnostic.
    public init(
        _ severity: Severity, _ rule: String, _ message: String, hint: String? = nil, span: SourceSpan? = nil,
        section: Int? = nil
    ) {
        self.severity = severity
        self.rule = rule
        statement = message
        self.hint = hint
        self.span = span
        self.section = section
    }

    /// `outcome` is what was done about it, and ends the message: "…, so 300 is used".
    package init(
        _ severity: Severity, _ rule: DiagnosticRule, _ statement: String, so outcome: String? = nil,
        hint: String? = nil, span: SourceSpan? = nil, section: Int? = nil
    ) {
        self.init(severity, rule.name, statement, hint: hint, span: span, section: section)
        self.outcome = outcome
    }

    /// The same problem in `section`, which then opens the message: "section 2: …". With nil it names none.
    package func inSection(_ section: Int?) -> Diagnostic {
        var placed: Diagnostic = self
        placed.section = section
        placed.opening = section.map { "section \($0): " } ?? ""
        return placed
    }

    /// Whether this is a problem of that kind.
    package func has(_ rule: DiagnosticRule) -> Bool { self.rule == rule.name }

    /// `file:line:column: severity: message`.
    package var headline: String {
        (span.map { "\($0.file):\($0.line):\($0.column): " } ?? "") + "\(severity.rawValue): \(message)"
    }

    /// The place, severity and message, then the hint on a line of its own.
    public var description: String { headline + (hint.map { "\n  hint: \($0)" } ?? "") }
}

extension Diagnostic {
    /// Whether the two read alike.
    public static func == (left: Diagnostic, right: Diagnostic) -> Bool {
        left.severity == right.severity && left.rule == right.rule && left.span == right.span
            && left.section == right.section && left.hint == right.hint && left.message == right.message
    }

    /// Hashes what `==` compares.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(rule)
        hasher.combine(message)
        hasher.combine(span)
        hasher.combine(section)
    }

    /// What `work` throws.
    package static func thrown(by work: () throws -> Void) -> [Diagnostic] {
        do {
            try work()
            return []
        } catch {
            return (error as? LayoutshotError)?.diagnostics ?? [Diagnostic(.error, .invalidValue, "\(error)")]
        }
    }
}
