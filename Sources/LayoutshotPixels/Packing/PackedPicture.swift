import Foundation

/// A picture for a web page, in about as many bytes as it is allowed. A PNG is drawn over a JPEG.
///
/// Only photos lose anything: text and flat colours stay in the PNG.
package struct PackedPicture: Sendable {
    /// A multiple of JPEG's own, so that no block of it is half photo.
    static let blockSide: Int = 16

    /// Where it goes, in pixels.
    package let box: PixelRect
    /// It may have fewer pixels than the box, and is stretched to it.
    package private(set) var jpeg: Data?
    /// Clear where the JPEG shows.
    package private(set) var png: Data?

    /// - Parameters:
    ///   - bitmap: The pixels.
    ///   - file: A PNG of them, if there is one.
    ///   - corner: Where the top left pixel goes.
    ///   - byteLimit: A picture that is not opaque may take more.
    package init(_ bitmap: Bitmap, file: Data? = nil, at corner: (x: Int, y: Int) = (0, 0), byteLimit: Int) throws {
        box = bitmap.bounds.moved(x: corner.x, y: corner.y)
        png = try file ?? bitmap.png(.fast)
        guard png?.count ?? 0 > byteLimit, bitmap.isOpaque else { return }
        var exact: Bitmap = bitmap
        var photos: Bitmap = bitmap
        let clear = Bitmap(width: Self.blockSide, height: Self.blockSide)
        for block in bitmap.bounds.pieces(width: Self.blockSide, height: Self.blockSide) {
            if bitmap.isPhoto(in: block) {
                exact.copy(clear, x: block.x, y: block.y)
            } else {
                photos.fill(block, with: 0xFF80_8080)
            }
        }
        let rest: Data = try exact.png()
        let keepsRest: Bool = rest.count <= byteLimit / 2
        let room: Int = byteLimit - (keepsRest ? rest.count : 0)
        // A JPEG cannot be as long as a picture may be.
        guard let found = Self.jpeg(of: keepsRest ? photos : bitmap, whole: bitmap, byteLimit: room) else { return }
        jpeg = found
        png = keepsRest ? rest : nil
    }

    /// The best that fits. A smaller picture is made from `whole`, since the filling would run into the photos.
    private static func jpeg(of photos: Bitmap, whole: Bitmap, byteLimit: Int) -> Data? {
        var last: Data?
        for quality in [90, 75, 55] {
            last = photos.jpeg(quality: quality)
            if last?.count ?? 0 <= byteLimit { return last }
        }
        for (divisor, quality) in [(2, 80), (2, 60), (3, 70), (4, 60)] {
            last = whole.resized(width: max(1, whole.width / divisor), height: max(1, whole.height / divisor))
                .jpeg(quality: quality)
            if last?.count ?? 0 <= byteLimit { break }
        }
        return last
    }
}

extension Bitmap {
    /// Whether most pixels of `block` repeat neither the one before nor the one above. Text has a ground that does.
    fileprivate func isPhoto(in block: PixelRect) -> Bool {
        var fresh: Int = 0
        for y in block.y + 1..<Swift.max(block.y + 1, block.maxY) {
            for x in block.x + 1..<Swift.max(block.x + 1, block.maxX)
            where self[x, y] != self[x - 1, y] && self[x, y] != self[x, y - 1] {
                fresh += 1
            }
        }
        return fresh * 3 > block.area
    }
}
