import Foundation
import LayoutshotLayout

extension Template {
    /// Which case letters are shown in. It follows the scene's locale.
    public enum TextCase: String, CaseIterable, Hashable, Sendable {
        case none, upper, lower
    }

    /// How a field that holds a number is written. It follows the scene's locale.
    public enum NumberFormat: String, CaseIterable, Hashable, Sendable {
        /// As it was typed.
        case none
        /// 1,234.5
        case number
        /// 0.25 as 25%.
        case percent
        /// 1.2K
        case compact
        /// $1,234.50
        case currency
    }

    /// Text nodes and symbols that wrap as one paragraph. Each takes the keys of text, a background and conditions.
    public static func text(runs: [Template]) -> Template { Template(.runs(runs)) }

    /// Uses the family's italic, or slants one that has none.
    public func italic(_ isOn: Bool = true) -> Template { adding(.lettering(.italic(isOn))) }
    /// Draws a line under the text.
    public func underline(_ isOn: Bool = true) -> Template { adding(.lettering(.underline(isOn))) }
    /// Draws a line through the text.
    public func strikethrough(_ isOn: Bool = true) -> Template { adding(.lettering(.strikethrough(isOn))) }
    /// Adds points after each character.
    public func tracking(_ points: CGFloat) -> Template { adding(.lettering(.tracking(points))) }
    /// Shows the text in capitals or in small letters.
    public func textCase(_ textCase: TextCase) -> Template { adding(.lettering(.textCase(textCase))) }
    /// Lets text shrink to this fraction of its size before it is cut. The default is 1.
    public func minimumScaleFactor(_ factor: CGFloat) -> Template { adding(.lettering(.minimumScaleFactor(factor))) }

    /// Casts a shadow in the shape of the letters. `radius` is CSS's blur radius, in points.
    public func textShadow(radius: CGFloat, offset: CGPoint = .zero, color: Color = "#00000080") -> Template {
        adding(.lettering(.shadow(radius: radius, offset: offset, color: color)))
    }

    /// Writes the fields that hold numbers in the scene's locale, with exactly `decimals` places if that is given.
    public func format(_ format: NumberFormat, decimals: Int? = nil) -> Template {
        let formatted: Template = adding(.lettering(.format(format)))
        return decimals.map { formatted.adding(.lettering(.decimals($0))) } ?? formatted
    }

    /// Writes the fields that hold numbers as amounts of a currency, given by its ISO 4217 code or a `{field}`.
    public func currency(_ code: String, decimals: Int? = nil) -> Template {
        let name = FieldText(code)
        return format(.currency, decimals: decimals)
            .adding(name.fields.isEmpty ? .lettering(.currency(code)) : .deferred(.currency, name))
    }
}
