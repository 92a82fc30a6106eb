import LayoutshotDisplay
import LayoutshotLayout

/// A colour, which may depend on the appearance, the system version and an item's fields.
///
/// A string literal is `"#rgb"`, `"#rrggbb"`, `"#rrggbbaa"`, a UIKit name, one of the scene's `colors`, or text
/// with a `{field}` that gives one of those. Any other is reported when the scene is used.
public struct Color: Hashable, Sendable, ExpressibleByStringLiteral {
    indirect enum Source: Hashable, Sendable {
        case fixed(RGBA)
        case system(SystemColor)
        case dynamic(light: Color, dark: Color)
        case text(FieldText)
    }

    let source: Source
    private(set) var alpha: Double = 1

    init(source: Source) {
        self.source = source
    }

    /// Creates an sRGB colour from components that run from 0 to 1.
    public init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
        source = .fixed(RGBA(red: red, green: green, blue: blue, alpha: alpha))
    }

    /// Creates a colour that follows the appearance.
    public init(light: Color, dark: Color) {
        source = .dynamic(light: light, dark: dark)
    }

    /// Creates a colour from a hex code, a UIKit name or text with a `{field}`.
    public init(stringLiteral text: String) {
        source = Self.source(spelt: text) ?? .text(FieldText(text))
    }

    /// Creates a colour from a hex code, a UIKit name or text with a `{field}`, and throws if `text` is none of them.
    public init(parsing text: String) throws {
        try self.init(parsing: text, span: nil)
    }

    package init(parsing text: String, span: SourceSpan?) throws {
        let pattern = FieldText(text, span: span)
        source = pattern.fields.isEmpty ? try Self.requireSource(spelt: text, span: span) : .text(pattern)
    }

    /// This colour with its alpha multiplied by `factor`, from 0 to 1.
    public func opacity(_ factor: Double) -> Color {
        var copy: Color = self
        copy.alpha *= factor
        return copy
    }

    /// Every name that a colour can be given by.
    package static let names: [String] = SystemColor.allCases.map(\.rawValue)

    static func requireSource(spelt text: String, span: SourceSpan?, ownNames: [String] = []) throws -> Source {
        if let source = source(spelt: text) { return source }
        let near: String? = Suggestion.nearest(to: text, among: ownNames + names).map { "did you mean '\($0)'?" }
        throw LayoutshotError(
            .invalidColor, "'\(text)' is not a colour",
            hint: near ?? "write \"#rrggbb\", \"#rrggbbaa\", \"#rgb\" or a UIKit name such as systemBlue", span: span)
    }

    private static func source(spelt text: String) -> Source? {
        guard text.hasPrefix("#") else { return SystemColor(rawValue: text).map(Source.system) }
        let digits: [Int] = text.dropFirst().prefix(9).map { $0.isASCII ? $0.hexDigitValue ?? -1 : -1 }
        guard [3, 4, 6, 8].contains(digits.count), !digits.contains(-1) else { return nil }
        let bytes: [Int] =
            digits.count < 6
            ? digits.map { $0 * 17 } : stride(from: 0, to: digits.count, by: 2).map { digits[$0] * 16 + digits[$0 + 1] }
        return .fixed(RGBA(bytes[0], bytes[1], bytes[2], alpha: bytes.count == 4 ? Double(bytes[3]) / 255 : 1))
    }
}
