import Foundation
import LayoutshotDisplay

/// Measures as if every character were 10 points wide and lines broke anywhere, so that tests can do the arithmetic.
/// A line is as high as the distance between baselines, in whole points.
final class BlockMeasurer: TextMeasurer, ImageMeasurer {
    private(set) var calls: Int = 0

    func measure(_ text: TextBlock, width: CGFloat) -> TextMetrics {
        calls += 1
        let count: Int = text.string.count
        let perLine: Int = max(1, Int(min(width / 10, 1e6)))
        let needed: Int = max(1, (count + perLine - 1) / perLine)
        let lines: Int = text.lineLimit == 0 ? needed : min(needed, text.lineLimit)
        let pitch: CGFloat = (text.font.size * FontProportions.system.lineHeight + text.font.leading).rounded()
        let lineHeight: CGFloat = text.lineHeight > 0 ? text.lineHeight : pitch
        return TextMetrics(
            size: CGSize(width: CGFloat(min(count, perLine)) * 10, height: CGFloat(lines) * lineHeight),
            firstBaseline: text.font.size, lineCount: lines, isTruncated: lines < needed,
            problem: text.string.contains("漢") ? .missingGlyphs("漢", package: "fonts-noto-cjk") : nil)
    }

    func size(of image: ImageName) throws -> CGSize {
        guard image.name == "wide.png" else { throw DrawingError("cannot read \(image.name)") }
        return CGSize(width: 400, height: 200)
    }
}
