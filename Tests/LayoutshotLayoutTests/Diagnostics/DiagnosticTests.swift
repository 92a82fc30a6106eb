import LayoutshotLayout
import Testing

struct DiagnosticTests {
    @Test func aMessageInPartsEqualsTheSameMessageWhole() {
        let parts = Diagnostic(.warning, .offsetClamped, "9 is past the end", so: "3 is used").inSection(2)
        let whole = Diagnostic(.warning, "offset-clamped", "section 2: 9 is past the end, so 3 is used", section: 2)
        #expect(Set([parts, whole]).count == 1)
        #expect(parts.statement == "9 is past the end")
    }

    @Test func aWarningThatSectionsShareIsShownOnce() {
        let log = DiagnosticLog()
        for section in 0..<3 { log.add(Diagnostic(.warning, .noEffect, "it does nothing").inSection(section)) }
        #expect(log.warnings.map(\.message) == ["section 0: it does nothing"])
    }
}
