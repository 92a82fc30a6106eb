import Foundation
import LayoutshotLayout
import LayoutshotScene

/// A rule about a layout, or about an app's own views.
enum AnyRule: Hashable, Sendable {
    case layout(LintRule)
    case views(ViewRule)

    var name: String {
        switch self {
        case .layout(let rule): rule.rawValue
        case .views(let rule): rule.rawValue
        }
    }
}

/// One occurrence of a mistake, in one section of one layout.
struct Observation {
    let kind: AnyRule
    /// Tells apart mistakes of one rule that were written in one place. It holds no lengths.
    let cause: String
    let section: Int?
    var message: String
    let hint: String?
    var span: SourceSpan?
    /// Where to look; nil for the start of the section.
    var position: ScrollPosition?
    /// What to point at, in content coordinates after sideways scrolling.
    var marks: [CGRect] = []
    /// Tells apart the layouts of sections that were written in Swift, and so have no span.
    var shape: Shape?
    /// The name of the app's view that it is about.
    var view: String?
    /// The property of that view that was not reset.
    var property: String?

    /// Nil for a rule about views.
    var rule: LintRule? { if case .layout(let rule) = kind { rule } else { nil } }

    /// What sections with one description have in common at every width.
    struct Shape: Hashable {
        let insets: Insets
        let spacing: CGFloat
        let isOrthogonal: Bool

        init(_ outline: LayoutGuide) {
            insets = outline.insets
            spacing = outline.spacing
            isOrthogonal = outline.facts?.isOrthogonal == true
        }
    }
}

extension Observation {
    init(
        rule: LintRule, cause: String, section: Int?, message: String, hint: String?, span: SourceSpan? = nil,
        position: ScrollPosition? = nil, marks: [CGRect] = []
    ) {
        self.init(
            kind: .layout(rule), cause: cause, section: section, message: message, hint: hint, span: span,
            position: position, marks: marks)
    }

    /// One about an app's view.
    init(_ kind: AnyRule, view: String, cause: String, section: Int?, message: String, hint: String?, marks: [CGRect]) {
        self.init(kind: kind, cause: cause, section: section, message: message, hint: hint, marks: marks, view: view)
    }

    /// Nil unless what the engine logged or threw is one of the rules.
    init?(_ diagnostic: Diagnostic) {
        guard let rule = LintRule(rawValue: diagnostic.rule) else { return nil }
        let message: String = diagnostic.inSection(nil).message
        let letters: [UInt8] = message.utf8.filter { $0 >= UInt8(ascii: "A") }
        self.init(
            rule: rule, cause: String(decoding: letters, as: UTF8.self), section: diagnostic.section, message: message,
            hint: diagnostic.hint, span: diagnostic.span)
    }
}
