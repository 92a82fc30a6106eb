import Foundation
import LayoutshotLayout

extension Template {
    /// A key that applies to text and not to symbols, with its value.
    package enum Lettering: Sendable {
        case italic(Bool)
        case underline(Bool)
        case strikethrough(Bool)
        case tracking(CGFloat)
        case textCase(TextCase)
        case minimumScaleFactor(CGFloat)
        /// Nil parts keep what an earlier shadow set.
        case shadow(radius: CGFloat?, offset: CGPoint?, color: Color?)
        case format(NumberFormat)
        case currency(String)
        case decimals(Int)

        /// What is wrong with the value.
        var problem: String? {
            switch self {
            case .tracking(let points): abs(points) <= 1000 ? nil : "tracking must be from -1,000 to 1,000"
            case .minimumScaleFactor(let factor):
                factor >= 0.01 && factor <= 1 ? nil : "minimumScaleFactor must be from 0.01 to 1"
            case .shadow(let radius, let offset, _):
                [radius ?? 0, abs(offset?.x ?? 0), abs(offset?.y ?? 0)].allSatisfy { $0 >= 0 && $0 <= 1000 }
                    ? nil : "a text shadow's radius and offset must be at most 1,000"
            case .currency(let code):
                Locale.Currency(code.uppercased()).isISOCurrency
                    ? nil : "currency must be a code such as USD or EUR, not '\(code)'"
            case .decimals(let count): (0...20).contains(count) ? nil : "decimals must be from 0 to 20"
            case .italic, .underline, .strikethrough, .textCase, .format: nil
            }
        }
    }

    /// A warning if this node, as a run of text, has a key that only a box can follow.
    var problemAsRun: Diagnostic? {
        let isIdle: Bool = properties.contains { property in
            switch property {
            case .lettering(.minimumScaleFactor): true
            case .background(let fill): fill.colors.count > 1
            case .deferred(let key, _): !Key.ofRuns.contains(key)
            case .style, .font, .size, .weight, .color, .maxTextSize, .lettering, .condition, .presence: false
            default: true
            }
        }
        guard isIdle else { return nil }
        return Diagnostic(
            .warning, .noEffect, "a key has no effect on a run of text",
            hint: "a run takes its font, colours, rules and conditions; put other keys beside the list", span: span)
    }
}

extension Template.Key {
    fileprivate static let ofRuns: Set<Self> = [
        .style, .font, .size, .weight, .color, .maxTextSize, .background, .italic, .underline, .strikethrough,
        .tracking, .textCase, .format, .currency, .decimals,
    ]
}
