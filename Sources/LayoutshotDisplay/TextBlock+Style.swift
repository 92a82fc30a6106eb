import Foundation

extension TextBlock {
    /// A stretch of text in one style.
    package struct Run: Hashable, Sendable {
        @Exact package var string: String
        package var style: Style

        package init(_ string: String, style: Style) {
            _string = Exact(string)
            self.style = style
        }
    }

    /// How a run looks. Lengths are points.
    package struct Style: Hashable, Sendable {
        package var font: Font
        /// Nil takes the colour of the command.
        package var color: RGBA?
        package var background: RGBA?
        /// Added after each character.
        package var tracking: CGFloat = 0
        /// How far the run stands above the baseline.
        package var rise: CGFloat = 0
        package var underline: Rule?
        package var strikethrough: Rule?
        package var shadow: Shadow?
        /// Drawn in place of each character of the run.
        package var attachment: Attachment?
        /// A paragraph follows that of its first run.
        package var paragraph: ParagraphStyle = .init()

        package init(font: Font) {
            self.font = font
        }

        func scaled(by factor: CGFloat) -> Style {
            var copy: Style = self
            copy.font.size *= factor
            copy.font.leading *= factor
            copy.tracking *= factor
            copy.rise *= factor
            return copy
        }
    }

    /// A line under or through text.
    package struct Rule: Hashable, Sendable {
        package enum Kind: Hashable, Sendable {
            case single, thick, double
        }

        package var kind: Kind
        /// Nil takes the colour of the text.
        package var color: RGBA?

        package init(_ kind: Kind = .single, color: RGBA? = nil) {
            self.kind = kind
            self.color = color
        }
    }

    /// A shadow in the shape of the letters.
    package struct Shadow: Hashable, Sendable {
        package var color: RGBA
        package var offset: CGPoint
        /// CSS's radius: twice the standard deviation.
        package var blur: CGFloat

        package init(color: RGBA, offset: CGPoint, blur: CGFloat) {
            self.color = color
            self.offset = offset
            self.blur = blur
        }
    }

    /// A picture in a line of text.
    package struct Attachment: Hashable, Sendable {
        /// In a box of `size` at the origin.
        package var commands: [Command]
        package var size: CGSize
        /// How far its bottom lies below the baseline.
        package var descent: CGFloat

        package init(_ commands: [Command], size: CGSize, descent: CGFloat) {
            self.commands = commands
            self.size = size
            self.descent = descent
        }
    }

    /// The members of `NSParagraphStyle` that place lines. Zero leaves each as the fonts have it.
    package struct ParagraphStyle: Hashable, Sendable {
        /// Nil takes the block's.
        package var alignment: Alignment?
        package var isJustified: Bool = false
        package var lineSpacing: CGFloat = 0
        package var spacingBefore: CGFloat = 0
        package var spacingAfter: CGFloat = 0
        package var lineHeightMultiple: CGFloat = 0
        package var minimumLineHeight: CGFloat = 0
        package var maximumLineHeight: CGFloat = 0
        package var firstLineIndent: CGFloat = 0
        package var headIndent: CGFloat = 0
        /// Above zero, from the leading edge; otherwise from the trailing edge.
        package var tailIndent: CGFloat = 0
        /// From the leading edge.
        package var tabStops: [CGFloat] = []

        package init() {}
    }
}
