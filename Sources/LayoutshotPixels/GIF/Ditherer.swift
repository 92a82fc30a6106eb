import Synchronization

/// A picture as indexes into a palette, in rows from the top.
package struct IndexedPicture: Sendable {
    let width: Int
    let indexes: [UInt8]
}

/// Maps opaque pictures to a palette with an ordered pattern, on any number of threads.
///
/// A pixel's index depends only on its colour and its place, so what stands still never shimmers, as it would if errors
/// were passed on to neighbours.
package final class Ditherer: Sendable {
    /// The mixes of recent colours: eight indexes from dark to light, whose colours average to the one wanted.
    private struct Memo {
        static let bits: UInt32 = 17

        var colors: [UInt32] = Array(repeating: .max, count: 1 << Int(bits))
        var mixes: [UInt64] = Array(repeating: 0, count: 1 << Int(bits))
    }

    /// Bayer's 4 x 4 matrix, halved: which of a mix's indexes each place takes, a hexadecimal digit each.
    private static let pattern: UInt64 = 0x2637_4051_3726_5140
    /// A colour this near an entry, in squared levels, takes it undithered.
    private static let unnoticed: Float = 2

    package let palette: Palette
    private let spareMemos: Mutex<[Memo]> = .init([])

    package init(palette: Palette) {
        self.palette = palette
    }

    package func indexes(of picture: Bitmap) -> IndexedPicture {
        var memo: Memo = spareMemos.withLock { $0.popLast() } ?? Memo()
        let indexes: [UInt8] = [UInt8](unsafeUninitializedCapacity: picture.pixels.count) { indexes, count in
            var last: UInt32 = .max
            var mix: UInt64 = 0
            for y in 0..<picture.height {
                let row: UInt64 = Self.pattern >> UInt64((y & 3) * 16)
                for x in 0..<picture.width {
                    let color: UInt32 = picture.pixels[count] & 0xFF_FFFF
                    if color != last {
                        last = color
                        mix = self.mix(for: color, memo: &memo)
                    }
                    indexes[count] = UInt8(truncatingIfNeeded: mix &>> ((row &>> UInt64((x & 3) * 4) & 7) * 8))
                    count += 1
                }
            }
        }
        spareMemos.withLock { [memo] in $0.append(memo) }
        return IndexedPicture(width: picture.width, indexes: indexes)
    }

    private func mix(for color: UInt32, memo: inout Memo) -> UInt64 {
        let slot = Int((color &* 0x9E37_79B1) >> (32 - Memo.bits))
        if memo.colors[slot] != color {
            memo.colors[slot] = color
            memo.mixes[slot] = mix(for: SIMD3(color: color))
        }
        return memo.mixes[slot]
    }

    /// Knoll's pattern dithering: each choice makes up for most of the error of those before it.
    private func mix(for wanted: SIMD3<Float>) -> UInt64 {
        var error: SIMD3<Float> = .zero
        var choices: SIMD8<Int32> = .zero
        for turn in 0..<8 {
            let index: Int = palette.nearest(to: wanted + error * 0.7)
            let levels = SIMD3<Float>(color: palette.colors[index])
            if turn == 0, Palette.distance(levels, wanted) <= Self.unnoticed {
                return UInt64(index) &* 0x0101_0101_0101_0101
            }
            error += wanted - levels
            // The lightness goes above the index, and each choice sinks to its place among the earlier ones.
            var place: Int = turn
            let choice: Int32 = Int32((levels * SIMD3(30, 59, 11)).sum()) << 8 | Int32(index)
            while place > 0, choices[place - 1] > choice {
                choices[place] = choices[place - 1]
                place = place - 1
            }
            choices[place] = choice
        }
        return (0..<8).reduce(0) { $0 | UInt64(choices[$1] & 0xFF) << UInt64(8 * $1) }
    }
}
