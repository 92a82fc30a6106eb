import Foundation

/// Text that wraps as a whole, in one font or in styled runs. It is never read as markup.
package struct TextBlock: Hashable, Sendable {
    package enum Alignment: Hashable, Sendable {
        case left, center, right
    }

    /// What happens to text that the line limit has no room for.
    package enum Overflow: Hashable, Sendable {
        /// An ellipsis stands for that part of the last line.
        case head, middle, tail
        /// The lines that follow are left out. `characters` also wraps inside words.
        case words, characters
        /// As `words`, but a single line runs on past its box.
        case clip
    }

    @Exact package private(set) var string: String
    /// The font of plain text, or the largest of the runs.
    package var font: Font
    /// The parts of `string`, in order; none for plain text.
    package private(set) var runs: [Run] = []
    /// The height of every line in points. 0 takes it from the fonts, as `UILabel` does.
    package var lineHeight: CGFloat
    /// The side of the box that lines keep to, whatever the direction of the text.
    package var alignment: Alignment
    /// Counted across paragraphs. 0 is any number.
    package var lineLimit: Int
    package var overflow: Overflow = .tail
    /// The direction of a paragraph that has no letter with a direction of its own.
    package var isRightToLeft: Bool
    /// A BCP 47 tag, which chooses among the forms of Han characters.
    package var language: String

    package init(
        _ string: String, font: Font, lineHeight: CGFloat = 0, alignment: Alignment = .left, lineLimit: Int = 1,
        isRightToLeft: Bool = false, language: String = "en"
    ) {
        _string = Exact(string)
        self.font = font
        self.lineHeight = lineHeight
        self.alignment = alignment
        self.lineLimit = lineLimit
        self.isRightToLeft = isRightToLeft
        self.language = language
    }

    /// The runs, or one that stands for plain text.
    package var styledRuns: [Run] { runs.isEmpty ? [Run(string, style: Style(font: font))] : runs }

    /// This block with other text. One run that sets only a font becomes plain text.
    package func showing(_ newRuns: [Run]) -> TextBlock {
        let shown: [Run] = newRuns.filter { !$0.string.isEmpty }
        var copy: TextBlock = self
        copy.string = shown.map(\.string).joined()
        copy.font = shown.map(\.style.font).max { $0.size < $1.size } ?? font
        copy.runs = shown.count == 1 && shown[0].style == Style(font: copy.font) ? [] : shown
        return copy
    }

    /// This block with every font `factor` times as large.
    package func scaled(by factor: CGFloat) -> TextBlock {
        showing(styledRuns.map { Run($0.string, style: $0.style.scaled(by: factor)) })
    }

    /// A box that holds all ink of this text when it is drawn in `box`.
    package func inkBounds(in box: CGRect) -> CGRect {
        // Swashes, and marks in lines of a fixed height, reach outside the line box.
        let letters: CGRect = box.insetBy(dx: -font.size / 4, dy: -font.size / 2)
        return runs.compactMap(\.style.shadow).reduce(letters) { bounds, shadow in
            let reach: CGFloat = 1.5 * max(0, shadow.blur)
            return bounds.union(
                letters.offsetBy(dx: shadow.offset.x, dy: shadow.offset.y).insetBy(dx: -reach, dy: -reach))
        }
    }
}
