extension Bitmap {
    /// The pixels of `region`, with the nearest edge repeated where it reaches outside this bitmap.
    package func extended(to region: PixelRect) -> Bitmap {
        guard !pixels.isEmpty else { return cropped(to: region) }
        return Bitmap(width: region.width, height: region.height) { result in
            for row in 0..<region.height {
                let y: Int = min(max(region.y + row, 0), height - 1)
                for column in 0..<region.width {
                    result[row * region.width + column] = self[min(max(region.x + column, 0), width - 1), y]
                }
            }
        }
    }
}
