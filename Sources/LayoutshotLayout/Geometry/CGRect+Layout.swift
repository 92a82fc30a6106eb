import Foundation

extension CGRect {
    /// Larger than any content that the limits allow, and finite, so that arithmetic on it stays defined.
    package static let everything: CGRect = .init(x: -1e17, y: -1e17, width: 2e17, height: 2e17)

    package func start(_ axis: Axis) -> CGFloat { origin[axis] }
    package func end(_ axis: Axis) -> CGFloat { origin[axis] + size[axis] }
    package func middle(_ axis: Axis) -> CGFloat { origin[axis] + size[axis] / 2 }

    package var hasFiniteParts: Bool {
        origin.x.isFinite && origin.y.isFinite && size.width.isFinite && size.height.isFinite
    }

    package func moved(by offset: CGPoint) -> CGRect {
        CGRect(origin: CGPoint(x: origin.x + offset.x, y: origin.y + offset.y), size: size)
    }

    package func moved(along axis: Axis, by distance: CGFloat) -> CGRect {
        moved(by: CGPoint(along: axis, distance, across: 0))
    }

    /// Insets wider than the rectangle turn it inside out, which leaves the absolute value of the difference.
    package func shrunk(by insets: Insets) -> CGRect {
        let width: CGFloat = size.width - insets.sum(.horizontal)
        let height: CGFloat = size.height - insets.sum(.vertical)
        return CGRect(
            x: origin.x + insets.leading + Swift.min(width, 0), y: origin.y + insets.top + Swift.min(height, 0),
            width: abs(width), height: abs(height))
    }

    /// Whether the two share more than an edge. Unlike `intersects`, it ignores overlaps that only rounding made.
    package func overlaps(_ other: CGRect) -> Bool {
        let hair: CGFloat = PixelGrid.hair
        return start(.vertical) < other.end(.vertical) - hair && other.start(.vertical) < end(.vertical) - hair
            && start(.horizontal) < other.end(.horizontal) - hair && other.start(.horizontal) < end(.horizontal) - hair
    }
}
