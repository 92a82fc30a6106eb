/// The colours of a GIF. One palette serves every frame, so nothing flickers when the content changes.
package struct Palette: Sendable {
    /// The last of a GIF's 256 entries stands for a pixel that has not changed.
    static let capacity: Int = 255
    /// How much an error in red, green and blue shows.
    static let weights: SIMD3<Float> = SIMD3(3, 4, 2) / 3

    /// `0xRRGGBB`.
    let colors: [UInt32]
    /// The components eight entries at a time, padded with colours that are never the nearest.
    private let lanes: [(red: SIMD8<Float>, green: SIMD8<Float>, blue: SIMD8<Float>)]

    init(colors: [UInt32]) {
        self.colors = colors
        lanes = stride(from: 0, to: colors.count, by: 8).map { start in
            let levels: [SIMD3<Float>] = (start..<start + 8).map {
                $0 < colors.count ? SIMD3(color: colors[$0]) : SIMD3(repeating: 1e6)
            }
            return (SIMD8(levels.map(\.x)), SIMD8(levels.map(\.y)), SIMD8(levels.map(\.z)))
        }
    }

    /// The index of the entry that looks most like `levels`.
    func nearest(to levels: SIMD3<Float>) -> Int {
        // A distance's bits sort as it does, and its lowest eight make room for the index.
        var best: SIMD8<UInt32> = SIMD8(repeating: .max)
        var indexes: SIMD8<UInt32> = SIMD8(0, 1, 2, 3, 4, 5, 6, 7)
        for lane in lanes {
            let (red, green, blue): (SIMD8<Float>, SIMD8<Float>, SIMD8<Float>) = (
                lane.red - levels.x, lane.green - levels.y, lane.blue - levels.z
            )
            var distance: SIMD8<Float> = red * red * Self.weights.x
            distance += green * green * Self.weights.y
            distance += blue * blue * Self.weights.z
            let ranked: SIMD8<UInt32> = unsafeBitCast(distance, to: SIMD8<UInt32>.self) & ~0xFF | indexes
            best.replace(with: ranked, where: ranked .< best)
            indexes &+= 8
        }
        return Int(best.min() & 0xFF)
    }

    /// Squared, in levels.
    static func distance(_ first: SIMD3<Float>, _ second: SIMD3<Float>) -> Float {
        ((first - second) * (first - second) * weights).sum()
    }
}
