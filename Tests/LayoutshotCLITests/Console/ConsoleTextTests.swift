import Layoutshot
import Testing

@testable import LayoutshotCLI

struct ConsoleTextTests {
    private let diagnostic = Diagnostic(
        .error, "unknown-key", "no key 'a\u{1B}[2J'", hint: "try\nagain",
        span: SourceSpan(file: "a.yaml", line: 12, column: 6))

    @Test func caretStandsUnderThePlaceAndControlsAreHarmless() {
        let excerpt = SourceExcerpt(before: "\t語é: ", after: "a\u{202E}b")
        let expected: String = """
            a.yaml:12:6: error: no key 'a␛[2J'
              12 |  語é: a\u{FFFD}b
                 |       ^
              hint: try␊again
            """
        #expect(DiagnosticText.describe(diagnostic, at: excerpt, on: Terminal()) == expected)
    }

    @Test func colourMarksTheSeverity() {
        let text: String = DiagnosticText.describe(
            diagnostic, at: nil, on: Terminal(isInteractive: true, usesColor: true))
        #expect(text.contains("\u{1B}[1;31merror:\u{1B}[0m"))
    }

    @Test func progressShowsRateAndTimeLeft() {
        let line: String = ProgressBar.line(done: 500, of: 2000, unit: "frames", elapsed: 25)
        #expect(line == "█████░░░░░░░░░░░░░░░ 500/2000  20 frames/s  1:15 left")
    }
}
