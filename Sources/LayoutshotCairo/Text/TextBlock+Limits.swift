import Foundation
import LayoutshotDisplay

extension TextBlock {
    func checkLimits() throws {
        for font in [font] + runs.map(\.style.font) {
            guard font.size > 0, font.size <= 4096, lineHeight.isFinite, lineHeight >= 0 else {
                throw DrawingError(
                    "cannot draw text of size \(font.size)", hint: "a font's size is above 0 and at most 4,096")
            }
            guard (1...1000).contains(font.weight) else {
                throw DrawingError("there is no font weight \(font.weight)", hint: "weights run from 100 to 900")
            }
        }
        guard runs.allSatisfy({ $0.style.lengths.allSatisfy { abs($0) <= 1e9 } }) else {
            throw DrawingError("a text's attributes hold a length that is not a number or is beyond 1e9")
        }
        guard string.utf8.count <= 10_000 || (string.utf8.count <= 400_000 && string.count <= 10_000) else {
            throw DrawingError("a text is longer than the limit of 10,000 characters")
        }
        guard !string.utf8.contains(0) else {
            throw DrawingError("a text holds a NUL character, which cannot be drawn")
        }
    }
}

extension TextBlock.Style {
    fileprivate var lengths: [CGFloat] {
        let ofLines: [CGFloat] = [
            paragraph.lineSpacing, paragraph.spacingBefore, paragraph.spacingAfter, paragraph.lineHeightMultiple,
            paragraph.minimumLineHeight, paragraph.firstLineIndent, paragraph.headIndent, paragraph.tailIndent,
        ]
        let ofShadow: [CGFloat] = shadow.map { [$0.offset.x, $0.offset.y, $0.blur] } ?? []
        let ofPicture: [CGFloat] = attachment.map { [$0.size.width, $0.size.height, $0.descent] } ?? []
        return [tracking, rise] + ofLines + ofShadow + ofPicture + paragraph.tabStops
    }
}

extension String {
    /// Cairo refuses text for a PDF that holds a noncharacter, such as U+FFFE.
    var replacingNoncharacters: String {
        String(UnicodeScalarView(unicodeScalars.map { $0.properties.isNoncharacterCodePoint ? "\u{FFFD}" : $0 }))
    }
}
