import Foundation
import LayoutshotDisplay

extension FontCatalog {
    var emoji: Face? { face(of: "Noto Color Emoji", weight: 400) }

    /// The Noto face that shows `character` of `text`.
    func fallback(for character: Unicode.Scalar, weight: Int, in text: TextBlock) -> Face? {
        func first(of families: [String]) -> Face? {
            families.lazy.compactMap { self.face(of: $0, weight: weight) }.first { $0.has(character) }
        }
        func eastAsian() -> Face? {
            let region: String = Self.hanRegion(of: text)
            return first(of: ["Noto Sans CJK \(region)", "Noto Sans \(region)"])
        }
        if character.isEastAsian { return eastAsian() }
        let general: [String] = [
            "Noto Sans", "Noto Sans Symbols", "Noto Sans Symbols2", "Noto Sans Math", "Noto Music",
        ]
        return first(of: Self.scriptFamilies(for: character) + general + ["Noto Color Emoji"]) ?? eastAsian()
            ?? first(of: notoSansFamilies)
    }

    /// The Debian package that would show `character`, if it is not installed already.
    func missingPackage(for character: Unicode.Scalar) -> String? {
        if character.isEastAsian { return face(of: "Noto Sans CJK SC", weight: 400) == nil ? "fonts-noto-cjk" : nil }
        if character.properties.isEmoji { return emoji == nil ? "fonts-noto-color-emoji" : nil }
        return character.properties.name != nil && face(of: "Noto Sans", weight: 400) == nil ? "fonts-noto-core" : nil
    }

    /// A character's name starts with that of its script, and so does the name of the script's font.
    private static func scriptFamilies(for character: Unicode.Scalar) -> [String] {
        let words: [Substring] = (character.properties.name ?? "").split { $0 == " " || $0 == "-" }
        let scripts: [String] = words.indices.prefix(3).map { words[...$0].joined() }
        return scripts.map { "Noto Sans \($0)" } + scripts.map { "Noto Serif \($0)" }
    }

    /// Whose forms of the Han characters to use: the language's, or else a guess from the other letters.
    private static func hanRegion(of text: TextBlock) -> String {
        let tags: [Substring] = text.language.lowercased().split { $0 == "-" || $0 == "_" }
        switch tags.first {
        case "ja": return "JP"
        case "ko": return "KR"
        case "zh" where tags.contains("hans"): return "SC"
        case "zh" where tags.contains("hk") || tags.contains("mo"), "yue": return "HK"
        case "zh": return tags.contains("hant") || tags.contains("tw") ? "TC" : "SC"
        default:
            let scalars: String.UnicodeScalarView = text.string.unicodeScalars
            if scalars.contains(where: { (0x3041...0x30FF).contains($0.value) }) { return "JP" }
            return scalars.contains { (0xAC00...0xD7AF).contains($0.value) } ? "KR" : "SC"
        }
    }
}

extension Unicode.Scalar {
    /// Han, kana, Hangul and their punctuation.
    var isEastAsian: Bool {
        switch value {
        case 0x1100...0x11FF, 0x2E80...0x4DBF, 0x4E00...0x9FFF, 0xAC00...0xD7FF, 0xF900...0xFAFF, 0xFE30...0xFE4F,
            0xFF00...0xFFEF, 0x20000...0x3FFFF:
            true
        default: false
        }
    }
}
