import Foundation
import LayoutshotDisplay
import LayoutshotLayout

// How the properties of views and of templates' nodes are written in a `ViewRecord`.

extension RGBA {
    /// Such as `#007aff`, with two more digits unless it is opaque.
    package var words: String {
        let parts: [Double] = [red, green, blue] + (alpha < 1 ? [alpha] : [])
        return "#"
            + parts.map { String(0x100 + Int((($0 > 0 ? min($0, 1) : 0) * 255).rounded()), radix: 16).dropFirst() }
            .joined()
    }
}

extension TextBlock.Font {
    /// Such as `17 pt semibold`, or `12 pt Georgia italic`.
    package var words: String {
        let weights: [Int: String] = [
            100: "ultralight", 200: "thin", 300: "light", 500: "medium", 600: "semibold", 700: "bold", 800: "heavy",
            900: "black",
        ]
        let file: String? = face.map { String($0.path.split(separator: "/").last ?? "") }
        let parts: [String?] = [
            "\(size.text) pt", family ?? file ?? (design == .monospaced ? "monospaced" : nil),
            weight == 400 ? nil : weights[weight] ?? "weight \(weight)", isItalic ? "italic" : nil,
            hasTabularDigits ? "tabular" : nil,
        ]
        return parts.compactMap(\.self).joined(separator: " ")
    }
}

extension TextBlock {
    /// The styles of its runs in order, without their words; nil for plain text.
    package var styleWords: String? {
        var styles: [String] = []
        for style in runs.map(\.style) {
            let parts: [String?] = [
                style.font == font ? nil : style.font.words, style.color?.words,
                style.background.map { "on \($0.words)" },
                style.tracking == 0 ? nil : "tracking \(style.tracking.text)",
                style.rise == 0 ? nil : "raised \(style.rise.text)", style.underline.map { _ in "underlined" },
                style.strikethrough.map { _ in "struck through" }, style.shadow.map { _ in "shadowed" },
                style.attachment.map { _ in "picture" },
            ]
            let words: String = parts.compactMap(\.self).joined(separator: " ")
            if styles.last != words, styles.count < 12 { styles.append(words) }
        }
        return styles.allSatisfy(\.isEmpty) ? nil : styles.map { $0.isEmpty ? "plain" : $0 }.joined(separator: ", ")
    }
}

extension CGFloat {
    /// Nil when it is `usual`.
    package func words(unless usual: CGFloat) -> String? { self == usual ? nil : text }
}

extension Bool {
    /// Nil when it is `usual`.
    package func words(unless usual: Bool = false) -> String? { self == usual ? nil : "\(self)" }
}
