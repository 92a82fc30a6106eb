/// Counts the colours of some opaque pictures, for a palette that serves them all. Its memory is bounded.
package struct ColorHistogram: Sendable {
    /// Colours that agree in the top six bits of each component.
    struct Bin {
        var count: Double = 0
        var sum: SIMD3<Double> = .zero
    }

    /// Equal neighbours from this many on are taken for a flat area.
    private static let flatRun: Int = 6
    private static let mostFlatColors: Int = 1 << 16

    private(set) var bins: [Bin] = Array(repeating: Bin(), count: 1 << 18)
    /// Pixels in flat areas, by `0xRRGGBB`.
    private(set) var flatCounts: [UInt32: Int] = [:]
    /// Every colour, until there are too many for a palette.
    private(set) var allColors: Set<UInt32>? = []
    private(set) var pixelCount: Int = 0

    package init() {}

    package mutating func add(_ picture: Bitmap) {
        pixelCount += picture.pixels.count
        picture.pixels.withUnsafeBufferPointer { pixels in
            var start: Int = 0
            while start < pixels.count {
                var end: Int = start + 1
                while end < pixels.count, pixels[end] == pixels[start] { end += 1 }
                add(pixels[start] & 0xFF_FFFF, run: end - start)
                start = end
            }
        }
    }

    static func bin(of color: UInt32) -> Int {
        let red: UInt32 = color >> 18
        let green: UInt32 = (color >> 10) & 0x3F
        let blue: UInt32 = (color >> 2) & 0x3F
        return Int(red) << 12 | Int(green) << 6 | Int(blue)
    }

    private mutating func add(_ color: UInt32, run: Int) {
        let bin: Int = Self.bin(of: color)
        bins[bin].count += Double(run)
        bins[bin].sum += SIMD3<Double>(SIMD3<Float>(color: color)) * Double(run)
        if run >= Self.flatRun, flatCounts.count < Self.mostFlatColors || flatCounts[color] != nil {
            flatCounts[color, default: 0] += run
        }
        if allColors?.insert(color).inserted == true, allColors?.count ?? 0 > Palette.capacity { allColors = nil }
    }
}

extension SIMD3<Float> {
    /// The levels of `0xRRGGBB`.
    init(color: UInt32) {
        self.init(Float(color >> 16 & 0xFF), Float(color >> 8 & 0xFF), Float(color & 0xFF))
    }

    /// The nearest `0xRRGGBB`.
    var color: UInt32 {
        let levels: SIMD3<UInt32> = SIMD3<UInt32>(clamped(lowerBound: .zero, upperBound: SIMD3(repeating: 255)) + 0.5)
        return levels.x << 16 | levels.y << 8 | levels.z
    }
}
