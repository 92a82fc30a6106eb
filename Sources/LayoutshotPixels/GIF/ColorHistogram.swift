/// Counts the colours of some opaque pictures, for a palette that serves them all. Its memory is bounded.
package struct ColorHistogram: Sendable {
    /// Equal neighbours from this many on are taken for a flat area.
    private static var flatRun: Int { 6 }
    private static let mostFlatColors: Int = 1 << 16

    /// For colours that agree in the top six bits of each component: the sums of red, green and blue, and the count.
    private(set) var bins: [SIMD4<Int>] = Array(repeating: .zero, count: 1 << 18)
    /// Pixels in flat areas, by `0xRRGGBB`.
    private(set) var flatCounts: [UInt32: Int] = [:]
    /// Every colour, until there are too many for a palette.
    private(set) var allColors: Set<UInt32>? = []
    /// How many pixels were counted.
    private(set) var pixelCount: Int = 0
    private var pictureCount: Int = 0

    package init() {}

    /// Frames are much alike, so after the first only every third row is counted, and another third each time.
    package mutating func add(_ picture: Bitmap) {
        if allColors != nil { listColors(of: picture) }
        let step: Int = pictureCount == 0 ? 1 : 3
        for y in stride(from: pictureCount % step, to: picture.height, by: step) {
            count(picture.pixels[y * picture.width..<(y + 1) * picture.width])
        }
        pictureCount += 1
    }

    private mutating func count(_ row: ArraySlice<UInt32>) {
        pixelCount += row.count
        var flatRuns: [(color: UInt32, length: Int)] = []
        bins.withUnsafeMutableBufferPointer { bins in
            row.withUnsafeBufferPointer { pixels in
                var start: Int = 0
                while start < pixels.count {
                    var end: Int = start &+ 1
                    while end < pixels.count, pixels[end] == pixels[start] { end &+= 1 }
                    let color: UInt32 = pixels[start] & 0xFF_FFFF
                    bins[Self.bin(of: color)] &+= Self.sums(of: color, count: end &- start)
                    if end &- start >= Self.flatRun { flatRuns.append((color, end &- start)) }
                    start = end
                }
            }
        }
        for (color, length) in flatRuns where flatCounts.count < Self.mostFlatColors || flatCounts[color] != nil {
            flatCounts[color, default: 0] += length
        }
    }

    /// What `count` pixels add to their bin.
    @inline(__always)
    static func sums(of color: UInt32, count: Int) -> SIMD4<Int> {
        SIMD4(Int(color >> 16) &* count, Int(color >> 8 & 0xFF) &* count, Int(color & 0xFF) &* count, count)
    }

    static func bin(of color: UInt32) -> Int {
        let red: UInt32 = color >> 18
        let green: UInt32 = (color >> 10) & 0x3F
        let blue: UInt32 = (color >> 2) & 0x3F
        return Int(red) << 12 | Int(green) << 6 | Int(blue)
    }

    private mutating func listColors(of picture: Bitmap) {
        var last: UInt32?
        for pixel in picture.pixels where pixel != last {
            last = pixel
            allColors?.insert(pixel & 0xFF_FFFF)
            guard allColors?.count ?? 0 > Palette.capacity else { continue }
            allColors = nil
            return
        }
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
