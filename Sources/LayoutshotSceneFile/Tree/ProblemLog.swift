import LayoutshotLayout

/// Everything that is wrong with a scene and its data files, up to as much as anyone would read.
final class ProblemLog {
    private static let errorLimit: Int = 100
    private static let warningsPerRule: Int = 20

    /// With repeats, which aliases cause.
    private(set) var errorCount: Int = 0
    private(set) var cause: LayoutshotError.Cause = .input
    private var kept: [Diagnostic] = []
    private var seen: Set<Diagnostic> = []
    private var distinctErrors: Int = 0
    private var warningCounts: [String: Int] = [:]

    /// Whether reading should stop.
    var isFull: Bool { distinctErrors >= Self.errorLimit || errorCount >= 100 * Self.errorLimit }

    func add(_ error: any Error) {
        let error: LayoutshotError = error as? LayoutshotError ?? LayoutshotError(.invalidValue, "\(error)")
        if error.cause == .environment { cause = .environment }
        for diagnostic in error.diagnostics { add(diagnostic) }
    }

    func add(_ diagnostic: Diagnostic) {
        guard !isFull else { return }
        let isError: Bool = diagnostic.severity == .error
        errorCount += isError ? 1 : 0
        guard isError || warningCounts[diagnostic.rule, default: 0] < Self.warningsPerRule,
            seen.insert(diagnostic).inserted
        else { return }
        if isError { distinctErrors += 1 } else { warningCounts[diagnostic.rule, default: 0] += 1 }
        kept.append(diagnostic)
    }

    /// Whether an error has the same place, or the same words on the same line.
    func hasError(like other: Diagnostic) -> Bool {
        kept.contains { error in
            error.severity == .error && error.span?.file == other.span?.file && error.span?.line == other.span?.line
                && (error.span == other.span || error.message == other.message)
        }
    }

    func hasError(onLineOf span: SourceSpan) -> Bool {
        kept.contains { $0.severity == .error && $0.span?.file == span.file && $0.span?.line == span.line }
    }

    /// File by file, from the top down.
    var diagnostics: [Diagnostic] {
        let ordered: [Diagnostic] = kept.sorted { left, right in
            guard let left = left.span, let right = right.span else { return left.span != nil }
            return (left.file, left.line, left.column) < (right.file, right.line, right.column)
        }
        let end = Diagnostic(.note, .limit, "reading stopped here; there may be more errors")
        return isFull ? ordered + [end] : ordered
    }
}
