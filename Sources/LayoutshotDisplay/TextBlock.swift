import Foundation

/// A run of plain text in one font. It is never read as markup.
package struct TextBlock: Hashable, Sendable {
    package enum Alignment: Hashable, Sendable {
        case left, center, right
    }

    package var string: String
    package var font: Font
    /// The height of every line in points, whichever fonts its glyphs come from.
    package var lineHeight: CGFloat
    /// The side of the box that lines keep to, whatever the direction of the text.
    package var alignment: Alignment
    /// Counted across paragraphs; the last line ends in an ellipsis when text is left over. 0 is any number.
    package var lineLimit: Int
    /// The direction of a paragraph that has no letter with a direction of its own.
    package var isRightToLeft: Bool
    /// A BCP 47 tag, which chooses among the forms of Han characters.
    package var language: String

    package init(
        _ string: String, font: Font, lineHeight: CGFloat, alignment: Alignment = .left, lineLimit: Int = 1,
        isRightToLeft: Bool = false, language: String = "en"
    ) {
        self.string = string
        self.font = font
        self.lineHeight = lineHeight
        self.alignment = alignment
        self.lineLimit = lineLimit
        self.isRightToLeft = isRightToLeft
        self.language = language
    }
}

extension TextBlock {
    package struct Font: Hashable, Sendable {
        /// Nil asks for the scene's first font, or else the default.
        package var family: String?
        /// Points.
        package var size: CGFloat
        /// From 100 to 900, as in CSS.
        package var weight: Int

        package init(family: String? = nil, size: CGFloat, weight: Int = 400) {
            self.family = family
            self.size = size
            self.weight = weight
        }
    }
}
