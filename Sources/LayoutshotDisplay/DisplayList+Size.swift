import Foundation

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

    /// Throws unless the page has an area and a scale.
    package func checkSize() throws {
        guard size.width > 0, size.height > 0, scale > 0, (size.width * size.height * scale).isFinite else {
            throw DrawingError("cannot draw a page of \(size.width) x \(size.height) points at scale \(scale)")
        }
    }
}
