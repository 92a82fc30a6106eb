import Foundation
import LayoutshotLayout

/// The value that is `progress` of the way from `start` to `end`. It is exact at both ends, and when they are equal.
func mix<Value: BinaryFloatingPoint>(_ start: Value, _ end: Value, _ progress: Double) -> Value {
    progress >= 1 ? end : start + (end - start) * Value(progress)
}

extension CGRect {
    func mixed(with end: CGRect, _ progress: Double) -> CGRect {
        CGRect(
            x: mix(origin.x, end.origin.x, progress), y: mix(origin.y, end.origin.y, progress),
            width: mix(size.width, end.size.width, progress), height: mix(size.height, end.size.height, progress))
    }
}

extension Transform {
    /// Flat transforms turn the shorter way and keep their shape meanwhile. Those with depth are mixed entry by entry.
    func mixed(with end: Transform, _ progress: Double) -> Transform {
        guard self != end, progress > 0 else { return self }
        guard progress < 1 else { return end }
        var first: Double = 0
        var second: Double = 0
        if isAffine, end.isAffine {
            first = angle ?? end.angle ?? 0
            second = end.angle ?? angle ?? 0
        }
        let entries: [CGFloat] = zip(turned(by: -first).matrix, end.turned(by: -second).matrix).map {
            mix($0, $1, progress)
        }
        return Transform(matrix: entries).turned(by: first + (second - first).remainder(dividingBy: 360) * progress)
    }

    /// Degrees that the x axis is turned; nil when it has shrunk to nothing.
    private var angle: Double? {
        let entries: [CGFloat] = affineEntries
        return entries[0] == 0 && entries[1] == 0 ? nil : atan2(Double(entries[1]), Double(entries[0])) * 180 / .pi
    }

    /// Turned about the element's own centre, wherever the translation has taken that.
    private func turned(by degrees: Double) -> Transform {
        guard degrees != 0 else { return self }
        let entries: [CGFloat] = affineEntries
        return then(.translation(x: -entries[4], y: -entries[5])).then(.rotation(degrees: degrees))
            .then(.translation(x: entries[4], y: entries[5]))
    }
}
