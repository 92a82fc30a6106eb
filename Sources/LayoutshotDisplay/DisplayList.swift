import Foundation

/// One picture with every decision made. Back ends draw it and lay nothing out.
///
/// Coordinates are points, with the origin at the top left. The page starts transparent.
package struct DisplayList: Hashable, Sendable {
    package var size: CGSize
    /// Pixels to a point.
    package var scale: CGFloat
    /// Back to front.
    package var layers: [Layer]

    package init(size: CGSize, scale: CGFloat, layers: [Layer]) {
        self.size = size
        self.scale = scale
        self.layers = layers
    }
}

/// A drawing, or a group of layers, put somewhere on the page.
package struct Layer: Hashable, Sendable {
    package enum Content: Hashable, Sendable {
        case drawing(Drawing)
        case group([Layer])
    }

    package var content: Content
    /// From the content's coordinates to the parent's.
    package var transform: Projection
    /// Applied to the content as a whole.
    package var opacity: Double
    /// In the content's coordinates.
    package var clip: Path?

    package init(_ content: Content, transform: Projection = .identity, opacity: Double = 1, clip: Path? = nil) {
        self.content = content
        self.transform = transform
        self.opacity = opacity
        self.clip = clip
    }
}
