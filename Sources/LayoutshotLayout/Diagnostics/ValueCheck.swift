import Foundation

/// Refuses numbers that no layout can use, naming where they came from.
package struct ValueCheck {
    package var span: SourceSpan?
    package var section: Int?

    package init(span: SourceSpan? = nil, section: Int? = nil) {
        self.span = span
        self.section = section
    }

    package func finite(_ value: CGFloat, _ name: String) throws {
        guard abs(value) <= LayoutLimits.length else {
            throw failure("\(name) is \(value.text)", hint: "use a finite number within the limit of 1000000000")
        }
    }

    package func notNegative(_ value: CGFloat, _ name: String) throws {
        try finite(value, name)
        guard value >= 0 else { throw failure("\(name) is \(value.text), below 0", hint: "use 0 or more") }
    }

    package func positive(_ value: CGFloat, _ name: String) throws {
        try finite(value, name)
        guard value > 0 else {
            throw failure("\(name) must be positive, not \(value.text)", hint: "use a number above 0")
        }
    }

    package func finite(_ insets: Insets, _ name: String) throws {
        for edge in [insets.top, insets.leading, insets.bottom, insets.trailing] { try finite(edge, name) }
    }

    package func finite(_ point: CGPoint, _ name: String) throws {
        for part in [point.x, point.y] { try finite(part, name) }
    }

    package func notNegative(_ size: CGSize, _ name: String) throws {
        try notNegative(size.width, name)
        try notNegative(size.height, name)
    }

    package func positive(_ size: CGSize, _ name: String) throws {
        try positive(size.width, "the width of \(name)")
        try positive(size.height, "the height of \(name)")
    }

    package func zIndex(_ value: Int) throws {
        guard value.magnitude <= LayoutLimits.zIndex else {
            throw failure("zIndex is \(value)", hint: "keep it within \(LayoutLimits.zIndex) either way")
        }
    }

    package func failure(_ message: String, hint: String, rule: DiagnosticRule = .invalidLayout) -> LayoutshotError {
        LayoutshotError([Diagnostic(.error, rule, message, hint: hint, span: span).inSection(section)])
    }
}
