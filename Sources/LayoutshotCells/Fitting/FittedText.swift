import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// Text as it comes out in a box, by `UILabel`'s rules. Templates and labels share them.
package struct FittedText {
    package let text: TextBlock
    package let metrics: TextMetrics
    /// Whether it was given fewer lines than it may have, for want of height.
    package let lostLines: Bool

    /// The text in the middle of `box`'s height, with its first baseline on a pixel.
    package func command(_ color: RGBA, centeredIn box: CGRect, on grid: PixelGrid) -> Command {
        let nudge: CGFloat = grid.round(metrics.firstBaseline) - metrics.firstBaseline
        return .text(text, color, in: frame(centeredIn: box, on: grid).offsetBy(dx: 0, dy: nudge))
    }

    package func report(centeredIn box: CGRect, on grid: PixelGrid, span: SourceSpan?) -> TextReport {
        TextReport(
            string: text.string, frame: frame(centeredIn: box, on: grid), lineCount: metrics.lineCount,
            isTruncated: metrics.isTruncated, lostLines: lostLines, problem: metrics.problem, span: span)
    }

    private func frame(centeredIn box: CGRect, on grid: PixelGrid) -> CGRect {
        let height: CGFloat = grid.ceil(metrics.size.height)
        return CGRect(x: box.minX, y: grid.round(box.midY - height / 2), width: box.width + Fitter.hair, height: height)
    }
}

extension MeasurementCache {
    /// Shrinks text that `box` has no room for, as far as `minimumScale`. Lines that still do not fit are given up.
    package func fit(
        _ text: TextBlock, in box: CGSize, minimumScale: CGFloat = 1, on grid: PixelGrid, span: SourceSpan?
    ) throws -> FittedText {
        func fitted(_ text: TextBlock, lostLines: Bool = false) throws -> FittedText {
            FittedText(text: text, metrics: try measure(text, width: box.width, span: span), lostLines: lostLines)
        }
        func isLowEnough(_ result: FittedText) -> Bool {
            result.metrics.lineCount <= 1 || result.metrics.size.height <= box.height + grid.pixel / 2
        }
        func isWhole(_ result: FittedText) -> Bool { isLowEnough(result) && !result.metrics.isTruncated }
        var result: FittedText = try fitted(text)
        if minimumScale < 1, !isWhole(result) {
            let steps: Int = 256
            result = try Self.last(in: 0..<steps, satisfying: isWhole) { step in
                try fitted(text.scaled(by: minimumScale + (1 - minimumScale) * CGFloat(step) / CGFloat(steps)))
            }
        }
        guard !isLowEnough(result) else { return result }
        var cut: TextBlock = result.text
        return try Self.last(in: 1..<result.metrics.lineCount, satisfying: isLowEnough) { count in
            cut.lineLimit = count
            return try fitted(cut, lostLines: true)
        }
    }

    /// The height of `text` on one line. All plain ASCII in one font is measured once.
    func heightOfOneLine(of text: TextBlock, span: SourceSpan?) throws -> CGFloat {
        let isPlain: Bool = text.runs.isEmpty && text.string.utf8.allSatisfy { $0 < 0x80 }
        var line: TextBlock = isPlain ? TextBlock("x", font: text.font, lineHeight: text.lineHeight) : text
        line.lineLimit = 1
        return try measure(line, width: .infinity, span: span).size.height
    }

    /// The last candidate that passes, by bisection, or else the first.
    private static func last(
        in range: Range<Int>, satisfying passes: (FittedText) -> Bool, candidate: (Int) throws -> FittedText
    ) rethrows -> FittedText {
        var low: Int = range.lowerBound
        var high: Int = range.upperBound
        while high - low > 1 {
            let middle: Int = (low + high) / 2
            if passes(try candidate(middle)) { low = middle } else { high = middle }
        }
        return try candidate(low)
    }
}
