/// The colours of a GIF. One palette serves every frame, so nothing flickers when the content changes.
package struct Palette: Sendable {
    /// The last of a GIF's 256 entries stands for a pixel that has not changed.
    static let capacity: Int = 255
    /// How much an error in red, green and blue shows.
    static let weights: SIMD3<Float> = SIMD3(3, 4, 2) / 3

    /// `0xRRGGBB`.
    let colors: [UInt32]
    /// For each cube of 16 levels a side, the few entries that can be the nearest to a colour in it.
    private let candidates: [[(levels: SIMD3<Float>, index: Int)]]

    init(colors: [UInt32]) {
        self.colors = colors
        let entries: [(levels: SIMD3<Float>, index: Int)] = colors.enumerated().map { (SIMD3(color: $1), $0) }
        candidates = (0..<4096).map { (cube: Int) in
            let low: SIMD3<Float> = SIMD3<Float>(Float(cube >> 8), Float(cube >> 4 & 15), Float(cube & 15)) * 16
            let middle: SIMD3<Float> = low + 8
            let high: SIMD3<Float> = low + 16
            // No point of the cube is further than this from its nearest entry.
            let bound: Float = entries.reduce(.infinity) { least, entry in
                min(least, Self.distance(entry.levels, low.replacing(with: high, where: entry.levels .< middle)))
            }
            return entries.filter {
                Self.distance($0.levels, $0.levels.clamped(lowerBound: low, upperBound: high)) <= bound
            }
        }
    }

    /// The index of the entry that looks most like `levels`, which may lie outside 0 to 255.
    func nearest(to levels: SIMD3<Float>) -> Int {
        func limit(_ level: Float) -> Float { level < 0 ? 0 : level > 255 ? 255 : level }
        let wanted = SIMD3<Float>(limit(levels.x), limit(levels.y), limit(levels.z))
        let red: Int = Int(wanted.x) >> 4
        let green: Int = Int(wanted.y) >> 4
        let blue: Int = Int(wanted.z) >> 4
        var best: (distance: Float, index: Int) = (.infinity, 0)
        for entry in candidates[red << 8 | green << 4 | blue] {
            let distance: Float = Self.distance(entry.levels, wanted)
            if distance < best.distance { best = (distance, entry.index) }
        }
        return best.index
    }

    /// Squared, in levels.
    static func distance(_ first: SIMD3<Float>, _ second: SIMD3<Float>) -> Float {
        ((first - second) * (first - second) * weights).sum()
    }
}
