import Layoutshot
import Testing

/// A scene with one mistake, and the same scene without it. In the text, `«wrong¦right»` marks where they differ.
struct Twins: Sendable, CustomTestStringConvertible {
    let rule: LintRule
    let name: String
    /// What the message and the hint must say. The numbers are worked out from the scene.
    let words: [String]
    let text: String

    init(_ rule: LintRule, _ name: String, says words: [String], _ text: String) {
        self.rule = rule
        self.name = name
        self.words = words
        self.text = text
    }

    var testDescription: String { "\(rule.rawValue): \(name)" }
    var wrong: String { text.replacing(/«([^¦]*)¦[^»]*»/) { $0.1 } }
    var right: String { text.replacing(/«[^¦]*¦([^»]*)»/) { $0.1 } }
}

/// Lints a scene file's text. Unless it names a device, that is 320 x 480 at 2x, on a last line of its own.
func lint(_ text: String, variants: Variants = Variants(), widths: ClosedRange<Int>? = nil) throws -> LintReport {
    let device: String = text.contains("device:") ? "" : "\ndevice: {width: 320, height: 480}"
    return try Scene(parsing: text + device).lint(variants: variants, widths: widths)
}

/// Expects one finding, of `rule`, that says all of `words`.
func expect(
    _ report: LintReport, finds rule: LintRule, saying words: [String] = [], at place: SourceLocation = #_sourceLocation
) {
    #expect(report.findings.map(\.rule) == [rule], "\(report.text)", sourceLocation: place)
    for word in words { #expect(report.text.contains(word), sourceLocation: place) }
}

func expectClean(_ report: LintReport, at place: SourceLocation = #_sourceLocation) {
    #expect(report.isClean, "\(report.text)", sourceLocation: place)
}
