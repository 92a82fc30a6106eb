import Foundation

/// All rounding to device pixels.
package struct PixelGrid: Hashable, Sendable {
    /// A difference this small comes from floating-point arithmetic, not from the layout.
    package static let hair: CGFloat = 1e-6

    /// In pixels. Wider than `hair`, since apps' fractions often pass through a `Float`.
    private static let fractionSlack: CGFloat = 1e-4

    /// Pixels to a point.
    package let scale: CGFloat

    package init(scale: CGFloat) {
        self.scale = scale
    }

    /// One pixel, in points.
    package var pixel: CGFloat { 1 / scale }

    /// Down to a pixel. A length a hair under a pixel counts as on it.
    package func floor(_ length: CGFloat) -> CGFloat {
        (length * scale + Self.fractionSlack).rounded(.down) / scale
    }

    /// Up to a pixel. A length a hair over a pixel counts as on it.
    package func ceil(_ length: CGFloat) -> CGFloat {
        (length * scale - Self.hair).rounded(.up) / scale + 0
    }

    /// To the nearest pixel, with ties away from zero.
    package func round(_ value: CGFloat) -> CGFloat {
        // Adding zero turns -0 into 0.
        (value * scale + (value < 0 ? -Self.hair : Self.hair)).rounded() / scale + 0
    }

    package func round(_ point: CGPoint) -> CGPoint {
        CGPoint(x: round(point.x), y: round(point.y))
    }

    /// Origin and size go to the nearest pixel separately, as a compositional layout's views do.
    package func round(_ frame: CGRect) -> CGRect {
        CGRect(
            origin: round(frame.origin), size: CGSize(width: round(frame.size.width), height: round(frame.size.height)))
    }
}
