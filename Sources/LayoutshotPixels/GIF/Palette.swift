/// The colours of a GIF. One palette serves every frame, so nothing flickers when the content changes.
package struct Palette: Sendable {
    private typealias Entry = (levels: SIMD3<Float>, index: UInt32)

    /// Four entries, to be compared with a colour at once.
    private struct Four {
        var red: SIMD4<Float> = .zero
        var green: SIMD4<Float> = .zero
        var blue: SIMD4<Float> = .zero
        var indexes: SIMD4<UInt32> = .zero
    }

    /// The last of a GIF's 256 entries stands for a pixel that has not changed.
    static var capacity: Int { 255 }
    /// How much an error in red, green and blue shows.
    static var weights: SIMD3<Float> { SIMD3(1, 4 / 3, 2 / 3) }

    /// `0xRRGGBB`.
    let colors: [UInt32]
    /// For each cube of 16 levels a side, those of `fours` with the few entries that can be the nearest in it.
    private var candidates: [Range<Int>] = .init(repeating: 0..<0, count: 4096)
    private var fours: [Four] = []

    init(colors: [UInt32]) {
        self.colors = colors
        index(colors.enumerated().map { (SIMD3(color: $1), UInt32($0)) }, inCubeAt: .zero, side: 256)
    }

    /// The index of the entry that looks most like `levels`, which may lie outside 0 to 255.
    @inline(__always)
    func nearest(to levels: SIMD3<Float>) -> Int {
        func limit(_ level: Float) -> Float { min(level > 0 ? level : 0, 255) }
        let wanted = SIMD3<Float>(limit(levels.x), limit(levels.y), limit(levels.z))
        var best: SIMD4<Int32> = .init(repeating: .max)
        for number in candidates[Self.cube(of: wanted)] {
            let four: Four = fours[number]
            let red: SIMD4<Float> = four.red - wanted.x
            let green: SIMD4<Float> = four.green - wanted.y
            let blue: SIMD4<Float> = four.blue - wanted.z
            let distances: SIMD4<Float> =
                red * red * Self.weights.x + green * green * Self.weights.y + blue * blue * Self.weights.z
            // Positive floats are in the order of their bits, so the lowest of those can carry the index.
            let ranks: SIMD4<UInt32> = unsafeBitCast(distances, to: SIMD4<UInt32>.self) & ~0xFF | four.indexes
            best = pointwiseMin(best, unsafeBitCast(ranks, to: SIMD4<Int32>.self))
        }
        return Int(min(min(best[0], best[1]), min(best[2], best[3])) & 0xFF)
    }

    /// Squared, in levels.
    @inline(__always)
    static func distance(_ first: SIMD3<Float>, _ second: SIMD3<Float>) -> Float {
        let squares: SIMD3<Float> = (first - second) * (first - second) * weights
        return squares.x + squares.y + squares.z
    }

    @inline(__always)
    private static func cube(of levels: SIMD3<Float>) -> Int {
        (Int(levels.x) >> 4) << 8 | (Int(levels.y) >> 4) << 4 | Int(levels.z) >> 4
    }

    /// An entry that is nowhere the nearest in a cube is nowhere the nearest in its eighths.
    private mutating func index(_ entries: [Entry], inCubeAt low: SIMD3<Float>, side: Float) {
        let middle: SIMD3<Float> = low + side / 2
        func reach(of entry: Entry, by step: Float) -> Float {
            let offset: SIMD3<Float> = entry.levels - middle
            func along(_ axis: Int) -> Float { max(0, abs(offset[axis]) + step) }
            return Self.distance(SIMD3(along(0), along(1), along(2)), .zero)
        }
        // No point of the cube is further than this from its nearest entry.
        let bound: Float = entries.reduce(.infinity) { min($0, reach(of: $1, by: side / 2)) }
        let near: [Entry] = entries.filter { reach(of: $0, by: -side / 2) <= bound }
        guard side == 16 else {
            for corner in 0..<8 {
                let step = SIMD3<Float>(Float(corner >> 2), Float(corner >> 1 & 1), Float(corner & 1))
                index(near, inCubeAt: low + step * (side / 2), side: side / 2)
            }
            return
        }
        let first: Int = fours.count
        for start in stride(from: 0, to: near.count, by: 4) {
            var four = Four()
            for lane in 0..<4 {
                let entry: Entry = near[min(start + lane, near.count - 1)]
                four.red[lane] = entry.levels.x
                four.green[lane] = entry.levels.y
                four.blue[lane] = entry.levels.z
                four.indexes[lane] = entry.index
            }
            fours.append(four)
        }
        candidates[Self.cube(of: low)] = first..<fours.count
    }
}
