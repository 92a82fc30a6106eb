import Foundation
import LayoutshotDisplay

/// The text between two line breaks, in segments that Pango shapes one by one.
struct ParagraphSource {
    /// A stretch of one style and one fit.
    struct Segment {
        var bytes: Range<Int>
        let font: RunFont
        let fit: GlyphFit
        /// Whether it has letters that may reach out of the lines of its font.
        var mayBeTall: Bool
    }

    private(set) var string: String = ""
    private(set) var segments: [Segment] = []
    /// The font of its first run, which even an empty paragraph has.
    private(set) var font: RunFont

    /// The paragraphs of `text`, given the font of each of its runs.
    static func all(of text: TextBlock, fonts: [RunFont]) -> [ParagraphSource] {
        var paragraphs: [ParagraphSource] = [ParagraphSource(font: fonts[0])]
        for (run, font) in zip(text.styledRuns, fonts) {
            let pieces: [Substring] =
                run.string.isPrintableASCII
                ? [run.string[...]] : run.string.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
            for (place, piece) in pieces.enumerated() {
                if place > 0 { paragraphs.append(ParagraphSource(font: font)) }
                paragraphs[paragraphs.count - 1].append(loosen(piece), in: font)
            }
        }
        return paragraphs
    }

    var endingInEllipsis: ParagraphSource {
        var copy: ParagraphSource = self
        copy.append("…", in: segments.last { $0.font.style.attachment == nil }?.font ?? font)
        return copy
    }

    /// The segment that holds a byte. The paragraph must not be empty.
    func segment(at offset: Int) -> Segment {
        var low: Int = 0
        var high: Int = segments.count
        while high - low > 1 {
            let middle: Int = (low + high) / 2
            if segments[middle].bytes.lowerBound <= offset { low = middle } else { high = middle }
        }
        return segments[low]
    }

    private mutating func append(_ text: String, in font: RunFont) {
        if string.isEmpty, !text.isEmpty { self.font = font }
        string += text
        guard !font.fitsASCIIInTwoWays || !text.isPrintableASCII else { return addSegments(ofASCII: text, in: font) }
        for character in text {
            // A soft hyphen or a joiner belongs to the letters before it.
            let isInvisible: Bool =
                !character.isASCII && character.unicodeScalars.allSatisfy(\.properties.isDefaultIgnorableCodePoint)
            let before: GlyphFit? = isInvisible && segments.last?.font === font ? segments.last?.fit : nil
            addSegment(
                length: character.utf8.count, font: font, fit: before ?? font.fit(for: character),
                mayBeTall: !character.isASCII && !font.isChosen(for: character))
        }
    }

    /// The same segments as going by characters gives, several times faster.
    private mutating func addSegments(ofASCII text: String, in font: RunFont) {
        let bytes: [UInt8] = Array(text.utf8)
        func isDigit(_ place: Int) -> Bool { bytes[place] >= 0x30 && bytes[place] <= 0x39 }
        var start: Int = 0
        while start < bytes.count {
            let areDigits: Bool = isDigit(start)
            var end: Int = start + 1
            while end < bytes.count, isDigit(end) == areDigits { end += 1 }
            addSegment(length: end - start, font: font, fit: font.fit(for: areDigits ? "0" : "a"), mayBeTall: false)
            start = end
        }
    }

    /// Lengthens the last segment if it is shaped alike.
    private mutating func addSegment(length: Int, font: RunFont, fit: GlyphFit, mayBeTall: Bool) {
        let start: Int = segments.last?.bytes.upperBound ?? 0
        guard let last = segments.last, last.font === font, last.fit == fit, font.style.attachment == nil else {
            return segments.append(Segment(bytes: start..<start + length, font: font, fit: fit, mayBeTall: mayBeTall))
        }
        segments[segments.count - 1].bytes = last.bytes.lowerBound..<start + length
        segments[segments.count - 1].mayBeTall = last.mayBeTall || mayBeTall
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
