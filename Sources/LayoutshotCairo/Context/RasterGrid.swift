import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// Pixels laid over a drawing: a point lies at `point * resolution + phase`.
struct RasterGrid: Hashable, Sendable {
    /// Pixels to a point, across and down.
    var resolution: SIMD2<Double>
    /// From 0 up to 1.
    var phase: SIMD2<Double> = .zero

    /// How far past what is visible a path may reach, in points, and still fit Cairo's coordinates.
    var safeMargin: CGFloat { 16384 / resolution.max() }

    /// From points to pixels.
    var projection: Projection { Projection(a: resolution.x, d: resolution.y, tx: phase.x, ty: phase.y) }

    /// From points to the pixels of a bitmap that holds `region`.
    func projection(for region: PixelRect) -> Projection {
        Projection(a: resolution.x, d: resolution.y, tx: phase.x - Double(region.x), ty: phase.y - Double(region.y))
    }

    func pixels(around box: CGRect) -> PixelRect {
        PixelRect(around: projection.bounds(of: box))
    }

    func points(of region: PixelRect) -> CGRect {
        CGRect(
            x: (Double(region.x) - phase.x) / resolution.x, y: (Double(region.y) - phase.y) / resolution.y,
            width: Double(region.width) / resolution.x, height: Double(region.height) / resolution.y)
    }
}

extension PixelRect {
    /// An edge this close to a pixel's is on it: less than half a level of coverage is lost.
    private static let tolerance: CGFloat = 1 / 512

    /// The pixels that `box` touches; empty when it is null or not a number.
    init(around box: CGRect) {
        guard !box.isNull, !(box.minX + box.minY + box.maxX + box.maxY).isNaN else {
            self.init(width: 0, height: 0)
            return
        }
        func whole(_ edge: CGFloat, _ rule: FloatingPointRoundingRule) -> Int {
            Int(Swift.min(Swift.max(edge, -1e15), 1e15).rounded(rule))
        }
        self.init(
            left: whole(box.minX + Self.tolerance, .down), top: whole(box.minY + Self.tolerance, .down),
            right: whole(box.maxX - Self.tolerance, .up), bottom: whole(box.maxY - Self.tolerance, .up))
    }

    /// The pixels of `limit` that `box` covers; nil when it covers some of them only in part.
    init?(exactly box: CGRect, within limit: PixelRect) {
        self = PixelRect(around: box).intersection(limit)
        let widened: CGRect = box.insetBy(dx: -Self.tolerance, dy: -Self.tolerance)
        guard isEmpty || widened.contains(CGRect(x: x, y: y, width: width, height: height)) else { return nil }
    }
}
