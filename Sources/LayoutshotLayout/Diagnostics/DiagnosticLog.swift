/// Collects the warnings and notes that travel with a success. A repeat is dropped.
package final class DiagnosticLog {
    package private(set) var diagnostics: [Diagnostic] = []
    private var seen: Set<Diagnostic> = []

    package init() {}

    /// What to show beside a result: no notes, and of a warning that many sections share, only the first.
    package var warnings: [Diagnostic] {
        var causes: Set<Diagnostic> = []
        return diagnostics.filter { $0.severity != .note && causes.insert($0.inSection(nil)).inserted }
    }

    package func add(_ diagnostic: Diagnostic) {
        if seen.insert(diagnostic).inserted { diagnostics.append(diagnostic) }
    }
}
