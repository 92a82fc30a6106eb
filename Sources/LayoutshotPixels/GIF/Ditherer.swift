import Synchronization

/// A picture as indexes into a palette, in rows from the top.
package struct IndexedPicture: Sendable {
    let width: Int
    let indexes: [UInt8]
}

extension IndexedPicture {
    /// Bands of one width, from the top. There is at least one.
    package init(joining bands: [IndexedPicture]) {
        var all: [UInt8] = []
        all.reserveCapacity(bands.reduce(0) { $0 + $1.indexes.count })
        for band in bands { all += band.indexes }
        self.init(width: bands[0].width, indexes: all)
    }
}

/// Maps opaque pictures to a palette with an ordered pattern, on any number of threads.
///
/// A pixel's index depends only on its colour and its place, so what stands still never shimmers, as it would if errors
/// were passed on to neighbours.
package final class Ditherer: Sendable {
    /// The mixes of recent colours: eight indexes from dark to light, whose colours average to the one wanted.
    private final class Memo: @unchecked Sendable {
        typealias Entry = (color: UInt32, mix: UInt64)

        static var bits: UInt32 { 18 }

        /// One thread uses it at a time.
        let entries: UnsafeMutablePointer<Entry> = .allocate(capacity: 1 << Int(bits))

        init() {
            entries.initialize(repeating: (.max, 0), count: 1 << Int(Self.bits))
        }

        deinit {
            entries.deallocate()
        }
    }

    /// Bayer's 4 x 4 matrix, halved: which of a mix's indexes each place takes, a hexadecimal digit each.
    private static var pattern: UInt64 { 0x2637_4051_3726_5140 }
    /// A colour this near an entry, in squared levels, takes it undithered.
    private static var unnoticed: Float { 2 }
    /// The pattern repeats after this many rows.
    package static let period: Int = 4

    package let palette: Palette
    /// The share of the error that each choice makes up for.
    private let strength: Float
    private let spareMemos: Mutex<[Memo]> = .init([])

    /// - Parameter strength: From 0 for no pattern, which makes the smallest file, to 1 for the smoothest gradients.
    package init(palette: Palette, strength: Double = 1) {
        self.palette = palette
        self.strength = 0.7 * Float(strength)
    }

    /// A band of a larger picture must start at a multiple of `period` rows.
    package func indexes(of picture: Bitmap) -> IndexedPicture {
        let memo: Memo = spareMemos.withLock { $0.popLast() } ?? Memo()
        defer { spareMemos.withLock { $0.append(memo) } }
        let width: Int = picture.width
        let indexes: [UInt8] = [UInt8](unsafeUninitializedCapacity: picture.pixels.count) { indexes, count in
            picture.pixels.withUnsafeBufferPointer { pixels in
                guard let pixels = pixels.baseAddress, let indexes = indexes.baseAddress else { return }
                for y in 0..<picture.height {
                    let pattern: UInt64 = Self.pattern >> UInt64(y % Self.period * 16)
                    map(pixels + y * width, count: width, by: pattern, memo: memo.entries, into: indexes + y * width)
                }
            }
            count = picture.pixels.count
        }
        return IndexedPicture(width: width, indexes: indexes)
    }

    private func map(
        _ row: UnsafePointer<UInt32>, count: Int, by pattern: UInt64, memo: UnsafeMutablePointer<Memo.Entry>,
        into indexes: UnsafeMutablePointer<UInt8>
    ) {
        for x in 0..<count {
            let color: UInt32 = row[x] & 0xFF_FFFF
            // Similar colours are neighbours in a picture, so those that differ only in blue are neighbours here.
            let slot = Int(((color &>> 2) &* 0x9E37_79B1) &>> (32 - Memo.bits) ^ (color & 3))
            if memo[slot].color != color { memo[slot] = (color, mix(for: SIMD3(color: color))) }
            let turn: UInt64 = pattern &>> UInt64(truncatingIfNeeded: (x & 3) &* 4) & 7
            indexes[x] = UInt8(truncatingIfNeeded: memo[slot].mix &>> (turn &* 8))
        }
    }

    /// Knoll's pattern dithering: each choice makes up for some of the error of those before it.
    @inline(never)
    private func mix(for wanted: SIMD3<Float>) -> UInt64 {
        var error: SIMD3<Float> = .zero
        var choices: SIMD8<Int32> = .zero
        for turn in 0..<8 {
            let index: Int = palette.nearest(to: wanted + error * strength)
            let levels = SIMD3<Float>(color: palette.colors[index])
            if turn == 0, Palette.distance(levels, wanted) <= Self.unnoticed {
                return UInt64(index) &* 0x0101_0101_0101_0101
            }
            error += wanted - levels
            // The lightness goes above the index, and each choice sinks to its place among the earlier ones.
            var place: Int = turn
            let choice: Int32 = Int32(levels.x * 30 + levels.y * 59 + levels.z * 11) << 8 | Int32(index)
            while place > 0, choices[place - 1] > choice {
                choices[place] = choices[place - 1]
                place = place - 1
            }
            choices[place] = choice
        }
        return (0..<8).reduce(0) { $0 | UInt64(choices[$1] & 0xFF) << UInt64(8 * $1) }
    }
}
