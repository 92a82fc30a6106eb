extension PixelComparison {
    /// Magenta, however small the difference.
    package static let differentColor: UInt32 = 0xFFE6_007E
    /// Amber.
    package static let forgivenColor: UInt32 = 0xFFFF_B020
    /// Violet, where only one of the pictures has pixels.
    package static let unmatchedColor: UInt32 = 0xFF8B_5CF6
    /// What is taken from a grey to tint it.
    static let ignoredTint: UInt32 = 0x0030_1800
    static let movedTint: UInt32 = 0x0050_0820

    /// The differences over a pale copy of `actual`, with ignored parts tinted blue and moved ones green.
    /// It is as large as both pictures.
    package func picture(over actual: Bitmap) -> Bitmap {
        // A wide picture and a tall one may together cover far more than either.
        let both: PixelRect = expectedSize.union(actualSize)
        let page: PixelRect = both.area <= 2 * ImageFile.pixelLimit ? both : actualSize
        var result = Bitmap(width: page.width, height: page.height, filledWith: .max)
        for size in [expectedSize, actualSize] { result.fill(size.intersection(page), with: Self.unmatchedColor) }
        let overlap: PixelRect = overlap
        for y in 0..<overlap.height {
            for x in 0..<overlap.width {
                switch marks[y * overlap.width + x] {
                case .same: result[x, y] = Self.pale(actual[x, y])
                case .ignored: result[x, y] = Self.pale(actual[x, y]) - Self.ignoredTint
                case .moved: result[x, y] = Self.pale(actual[x, y]) - Self.movedTint
                case .forgiven: result[x, y] = Self.forgivenColor
                case .different: result[x, y] = Self.differentColor
                }
            }
        }
        return result
    }

    /// A grey from 192 to 255.
    private static func pale(_ pixel: UInt32) -> UInt32 {
        let parts: SIMD4<Int32> = PixelDistance.channels(pixel)
        let brightness: Int32 = (parts.x + 2 * parts.y + parts.z) / 4 + 255 - parts.w
        return 0xFF00_0000 | UInt32(192 + min(brightness, 255) / 4) * 0x01_0101
    }
}
