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
    /// How far down the content has scrolled, in points. It lets a back end reuse bands that only moved, so it changes
    /// speed and never a pixel.
    package var scrollDistance: CGFloat

    package init(size: CGSize, scale: CGFloat, layers: [Layer], scrollDistance: CGFloat = 0) {
        self.size = size
        self.scale = scale
        self.layers = Backdrops.resolve(layers)
        self.scrollDistance = scrollDistance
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

extension DisplayList {
    /// The size of the page in whole pixels. It is rounded down, so that a background covers every pixel.
    package var pixelSize: (width: Int, height: Int) {
        get throws {
            try checkSize()
            let width: CGFloat = max(1, (size.width * scale + 0.001).rounded(.down))
            let height: CGFloat = max(1, (size.height * scale + 0.001).rounded(.down))
            guard width * height <= 500e6, width <= 1e6 else {
                throw DrawingError(
                    "the picture would be \(String(format: "%.0f x %.0f", width, height)) pixels, and the limit is "
                        + (width <= 1e6 ? "500 megapixels" : "a million pixels across"),
                    hint: "lower the scale, or write a PDF")
            }
            return (Int(width), Int(height))
        }
    }

    /// The scroll distance in whole pixels; 0 when it is too large to count.
    package var scrollPixels: Int { Int(exactly: (scrollDistance * scale).rounded()) ?? 0 }

    /// Throws unless the page has an area and a scale.
    package func checkSize() throws {
        guard size.width > 0, size.height > 0, scale > 0, (size.width * size.height * scale).isFinite else {
            throw DrawingError("cannot draw a page of \(size.width) x \(size.height) points at scale \(scale)")
        }
    }
}
