import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// What is known of an image before it is decoded.
struct ImageHeader: Sendable {
    /// In pixels; in points for a vector image.
    let size: CGSize
    var isReducible: Bool = false
    var vector: VectorImage?

    var width: Int { Int(size.width) }
    var height: Int { Int(size.height) }
}

extension Renderer {
    func header(of name: ImageName) throws -> ImageHeader {
        try imageHeaders.value(for: name) {
            try naming(name) {
                let bytes: Data = try name.bytes ?? readImage(name)
                // UIKit makes no vector image from data either.
                if name.bytes == nil, let vector = try VectorImage(bytes) {
                    return ImageHeader(size: vector.size, vector: vector)
                }
                let file = try ImageFile(bytes)
                return ImageHeader(size: CGSize(width: file.width, height: file.height), isReducible: file.isReducible)
            }
        }
    }

    /// The image scaled to the pixels that `box` touches.
    func picture(of name: ImageName, in box: CGRect, on grid: RasterGrid, visible: CGRect) throws -> Picture {
        let whole: PixelRect = grid.pixels(around: box)
        let region: PixelRect = whole.worthDrawing(visible: grid.pixels(around: visible))
        return try picture(
            of: name, width: whole.width, height: whole.height, region: region.moved(x: -whole.x, y: -whole.y),
            in: grid.points(of: region))
    }

    /// The image for a document: all of it, and never enlarged unless it is a vector image.
    func wholePicture(of name: ImageName, in box: CGRect, on grid: RasterGrid) throws -> Picture {
        let header: ImageHeader = try header(of: name)
        let wanted: PixelRect = grid.pixels(around: CGRect(origin: .zero, size: box.size))
        let most: PixelRect =
            header.vector == nil
            ? PixelRect(width: min(header.width, 16384), height: min(header.height, 16384))
            : PixelRect(width: 4096, height: 4096)
        let region: PixelRect = wanted.intersection(most)
        return try picture(of: name, width: region.width, height: region.height, region: region, in: box)
    }

    private func picture(of name: ImageName, width: Int, height: Int, region: PixelRect, in box: CGRect) throws
        -> Picture
    {
        try picture(.image(name, width: width, height: height, region), in: box) {
            guard !region.isEmpty else { return Bitmap(width: 0, height: 0) }
            let header: ImageHeader = try header(of: name)
            if let vector = header.vector {
                return try naming(name) { try vector.bitmap(width: width, height: height, region: region) }
            }
            let reduction: Int =
                [8, 4, 2].first { header.isReducible && header.width >= width * $0 && header.height >= height * $0 }
                ?? 1
            func scale() throws -> Bitmap {
                let decoded: Bitmap = try decodedImages.value(for: .decoded(name, reduction: reduction)) {
                    try naming(name) { try ImageFile(name.bytes ?? readImage(name)).decoded(reduction: reduction) }
                }
                return decoded.resized(width: width, height: height, region: region)
            }
            let isLarge: Bool = header.width * header.height > reduction * reduction * (8 << 20)
            return try isLarge ? largeImageLock.withLock(scale) : scale()
        }
    }

    private func naming<Value>(_ name: ImageName, read: () throws -> Value) throws -> Value {
        do {
            return try read()
        } catch let error as ImageError {
            throw DrawingError("cannot read the image '\(name.name)': \(error.message)", hint: error.hint)
        }
    }
}
