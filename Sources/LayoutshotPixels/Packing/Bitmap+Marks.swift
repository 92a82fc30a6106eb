import Foundation

extension Bitmap {
    /// Of a picture of differences, a PNG of only its marks, to lay over a pale copy of the actual picture.
    ///
    /// Marks that are too scattered for `byteLimit` are made coarser. The most telling one of each square stays.
    package func marksOfDifference(byteLimit: Int) throws -> Data {
        let ranks: [UInt8] = pixels.map(Self.rank)
        var side: Int = 1
        while true {
            let columns: Int = (width + side - 1) / side
            var pooled = [UInt8](repeating: 0, count: columns * ((height + side - 1) / side))
            for y in 0..<height {
                let start: Int = y / side * columns
                for x in 0..<width where ranks[y * width + x] > 0 {
                    pooled[start + x / side] = Swift.max(pooled[start + x / side], ranks[y * width + x])
                }
            }
            let colors: [UInt32] = Self.markColors
            let file: Data = try Bitmap(
                width: columns, height: pooled.count / columns, pixels: pooled.map { colors[Int($0)] }
            ).png()
            if file.count <= byteLimit || side >= 16 { return file }
            side *= 2
        }
    }

    /// By rank: nothing, ignored, moved, forgiven, unmatched and different. The tints are translucent.
    private static let markColors: [UInt32] = [
        0, 0x3000_1830, 0x5000_4830, PixelComparison.forgivenColor, PixelComparison.unmatchedColor,
        PixelComparison.differentColor,
    ]

    private static func rank(of pixel: UInt32) -> UInt8 {
        func isGrey(_ color: UInt32) -> Bool { color & 0xFF_FFFF == (color & 0xFF) * 0x01_0101 }
        if isGrey(pixel) { return 0 }
        switch pixel {
        case PixelComparison.forgivenColor: return 3
        case PixelComparison.unmatchedColor: return 4
        case PixelComparison.differentColor: return 5
        default: return isGrey(pixel &+ PixelComparison.ignoredTint) ? 1 : 2
        }
    }
}
