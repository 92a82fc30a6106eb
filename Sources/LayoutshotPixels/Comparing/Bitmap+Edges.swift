extension Bitmap {
    /// Whether a pixel differs only in how much of an edge covers it: one picture has a blend there, and each
    /// picture's colour lies among those that surround the pixel in the other. An edge that moved by a whole pixel has
    /// no blend, and a new colour is not among the old.
    func differsByAntialiasing(from other: Bitmap, x: Int, y: Int) -> Bool {
        let mine: Surroundings = surroundings(x: x, y: y)
        let theirs: Surroundings = other.surroundings(x: x, y: y)
        return (mine.isBlend || theirs.isBlend) && mine.spans(theirs.centre) && theirs.spans(mine.centre)
    }

    /// Whether a pixel and all its neighbours have one colour.
    func isFlat(x: Int, y: Int) -> Bool {
        let around: Surroundings = surroundings(x: x, y: y)
        return around.lowest == around.highest
    }

    private struct Surroundings {
        let centre: SIMD4<Int32>
        var lowest: SIMD4<Int32>
        var highest: SIMD4<Int32>

        var isBlend: Bool { any(lowest .< centre .& centre .< highest) }

        func spans(_ color: SIMD4<Int32>) -> Bool { all(lowest .<= color .& color .<= highest) }
    }

    private func surroundings(x: Int, y: Int) -> Surroundings {
        let centre: SIMD4<Int32> = PixelDistance.channels(self[x, y])
        var result = Surroundings(centre: centre, lowest: centre, highest: centre)
        for row in max(0, y - 1)...min(height - 1, y + 1) {
            for column in max(0, x - 1)...min(width - 1, x + 1) {
                let color: SIMD4<Int32> = PixelDistance.channels(self[column, row])
                result.lowest = pointwiseMin(result.lowest, color)
                result.highest = pointwiseMax(result.highest, color)
            }
        }
        return result
    }
}
