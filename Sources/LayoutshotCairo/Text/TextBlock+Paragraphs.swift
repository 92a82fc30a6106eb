import Foundation
import LayoutshotDisplay

extension TextBlock {
    /// The text between line breaks, made safe for Pango.
    var paragraphs: [String] {
        string.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map(Self.loosen)
    }

    func checkLimits() throws {
        guard font.size > 0, font.size <= 4096, lineHeight.isFinite, lineHeight >= 0 else {
            throw DrawingError(
                "cannot draw text of size \(font.size) with a line height of \(lineHeight)",
                hint: "a font's size is above 0 and at most 4,096")
        }
        guard (1...1000).contains(font.weight) else {
            throw DrawingError("there is no font weight \(font.weight)", hint: "weights run from 100 to 900")
        }
        guard string.utf8.count <= 10_000 || (string.utf8.count <= 400_000 && string.count <= 10_000) else {
            throw DrawingError("a text is longer than the limit of 10,000 characters")
        }
        guard !string.utf8.contains(0) else {
            throw DrawingError("a text holds a NUL character, which cannot be drawn")
        }
    }

    /// Pango wraps an unbroken word in quadratic time, so one far longer than any real word may break anywhere.
    private static func loosen(_ paragraph: Substring) -> String {
        let longestWord: Int = 200
        guard paragraph.utf8.count > longestWord else { return String(paragraph) }
        let words: [String] = paragraph.split(separator: " ", omittingEmptySubsequences: false).map { word in
            // From Thai onwards, many scripts are written without spaces and have break rules of their own.
            let isUnbroken: Bool = word.count > longestWord && word.unicodeScalars.allSatisfy { $0.value < 0x0E00 }
            return isUnbroken ? word.map(String.init).joined(separator: "\u{200B}") : String(word)
        }
        return words.joined(separator: " ")
    }
}
