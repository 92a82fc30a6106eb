import Foundation
import Layoutshot

/// Standard output for results; standard error for diagnostics, status and progress.
final class Console {
    /// For styling what goes to `print(_:)`.
    let output: Terminal = .init(descriptor: STDOUT_FILENO)
    let errors: Terminal = .init(descriptor: STDERR_FILENO)
    /// Silences status lines, notes and progress.
    var isQuiet: Bool = false

    /// Prints a result and ends the line. Users' text in it must have been through `Terminal.harmless(_:)`.
    func print(_ text: String) throws { try print(verbatim: LogText.inert(text)) }

    /// Prints what a program is to read, such as JSON or an annotation, and ends the line.
    func print(verbatim text: String) throws {
        var line: String = text.utf8.last == UInt8(ascii: "\n") ? text : text + "\n"
        try line.withUTF8 {
            try OutputFile.write(UnsafeRawBufferPointer($0), to: STDOUT_FILENO, named: "standard output")
        }
    }

    /// Says in one line what was done.
    func status(_ text: String) {
        if !isQuiet { printError(Terminal.harmless(text)) }
    }

    /// Prints diagnostics with their source lines.
    func report(_ diagnostics: [Diagnostic]) {
        let shown: [Diagnostic] = diagnostics.filter { !isQuiet || $0.severity != .note }
        if !shown.isEmpty { printError(DiagnosticText.describe(shown, on: errors)) }
    }

    /// Prints why a command failed, and returns the exit code for it.
    @discardableResult
    func report(failure: any Error) -> ExitCode {
        let error = LayoutshotError(wrapping: failure)
        if error.diagnostics.contains(where: { $0.has(.closedPipe) }) { return .closedPipe }
        report(error.diagnostics)
        return error.cause == .input ? .badInput : .environment
    }

    /// A bar for work counted in `unit`, such as "frames". It shows only on a terminal, and only once a run is long.
    func progressBar(unit: String) -> ProgressBar {
        ProgressBar(unit: unit, isVisible: errors.isInteractive && !isQuiet)
    }

    func printError(_ text: String) {
        // A progress bar may be standing on the line.
        Self.writeError((errors.isInteractive ? ProgressBar.erasure : "") + LogText.inert(text) + "\n")
    }

    /// A failure is dropped, since there is nowhere left to report it.
    static func writeError(_ text: String) {
        try? Array(text.utf8).withUnsafeBytes { try OutputFile.write($0, to: STDERR_FILENO, named: "standard error") }
    }
}
