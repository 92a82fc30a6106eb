/// Numbers that look random and are the same in every run.
struct StableHash {
    private var state: UInt64

    init(seed: UInt64) {
        state = seed
    }

    /// FNV-1a, with its bits stirred.
    static func of(_ text: String) -> UInt64 {
        var hash = StableHash(
            seed: text.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 })
        return hash.next()
    }

    /// The next number of the sequence, spread evenly over `range`.
    mutating func next(in range: ClosedRange<Double>) -> Double {
        range.lowerBound + Double(next() >> 40) / Double(1 << 24) * (range.upperBound - range.lowerBound)
    }

    private mutating func next() -> UInt64 {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        let folded: UInt64 = (state ^ state >> 32) &* 0xD6E8_FEB8_6659_FD93
        return folded ^ folded >> 32
    }
}
