import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// Measures text as if its font were larger or smaller.
final class ResizingMeasurer: TextMeasurer {
    enum Change {
        /// All text by one factor.
        case all(CGFloat)
        /// Each text by a factor of its own, so that only what follows from the same text moves alike.
        case each(seed: String)
    }

    static let factors: ClosedRange<CGFloat> = 0.7...1.4

    private let measurer: any TextMeasurer
    private let change: Change

    init(_ measurer: any TextMeasurer, change: Change) {
        self.measurer = measurer
        self.change = change
    }

    func measure(_ text: TextBlock, width: CGFloat) throws -> TextMetrics {
        let factor: CGFloat = factor(for: text.string)
        var metrics: TextMetrics = try measurer.measure(text, width: width / factor)
        metrics.size = CGSize(width: metrics.size.width * factor, height: metrics.size.height * factor)
        metrics.firstBaseline *= factor
        metrics.lastDescent *= factor
        return metrics
    }

    func faces(inFiles paths: [String]) throws -> [FontFace] { try measurer.faces(inFiles: paths) }

    private func factor(for text: String) -> CGFloat {
        switch change {
        case .all(let factor): return factor
        case .each(let seed):
            let share = CGFloat(UInt8(Checksum(of: seed + text).description.suffix(2), radix: 16) ?? 0) / 255
            return Self.factors.lowerBound + share * (Self.factors.upperBound - Self.factors.lowerBound)
        }
    }
}
