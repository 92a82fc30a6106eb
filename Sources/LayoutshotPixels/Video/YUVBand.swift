/// Some rows of an opaque picture as video has them: BT.709 in the studio range, with one colour to 2 x 2 pixels.
///
/// An odd width or count of rows is made even by repeating the last.
package struct YUVBand: Sendable {
    /// How many rows above and below a band have a share in its colours.
    package static let margin: Int = 3

    /// The lightness, the blue difference and the red difference, each in rows from the top.
    package let planes: [[UInt8]]

    /// Where `bitmap` ends less than `margin` from `rows`, its edge is taken to repeat.
    package init(_ bitmap: Bitmap, rows: Range<Int>) {
        let width: Int = bitmap.width
        let pairs: Int = (width + 1) / 2
        let height: Int = rows.count + rows.count % 2
        let differences: UnsafeMutablePointer<Int16> = .allocate(capacity: 2 * pairs * bitmap.height)
        defer { differences.deallocate() }
        let lightness: [UInt8] = bitmap.pixels.withUnsafeBufferPointer { pixels in
            guard let pixels = pixels.baseAddress else { return [] }
            for y in 0..<bitmap.height {
                let blue: UnsafeMutablePointer<Int16> = differences + 2 * pairs * y
                Self.differences(of: pixels + y * width, width: width, blue: blue, red: blue + pairs)
            }
            return Self.plane(width: 2 * pairs, height: height) { y, line in
                Self.lightness(of: pixels + min(rows.lowerBound + y, bitmap.height - 1) * width, width, into: line)
                line[2 * pairs - 1] = line[width - 1]
            }
        }
        let colors: [[UInt8]] = [0, pairs].map { start in
            Self.plane(width: pairs, height: height / 2) { y, line in
                Self.halve(count: pairs, into: line) {
                    differences + start + 2 * pairs * min(max(0, rows.lowerBound + 2 * y + $0), bitmap.height - 1)
                }
            }
        }
        planes = [lightness] + colors
    }

    private static func plane(width: Int, height: Int, row: (Int, UnsafeMutablePointer<UInt8>) -> Void) -> [UInt8] {
        [UInt8](unsafeUninitializedCapacity: width * height) { buffer, count in
            guard let start = buffer.baseAddress else { return }
            for y in 0..<height { row(y, start + y * width) }
            count = width * height
        }
    }

    /// The factors here and below are BT.709's, times the studio range's share of 255 and 2^15.
    @inline(never)
    private static func lightness(of row: UnsafePointer<UInt32>, _ count: Int, into line: UnsafeMutablePointer<UInt8>) {
        for x in 0..<count {
            let pixel: UInt32 = row[x]
            let sum: UInt32 = (pixel &>> 16 & 0xFF) &* 5983 &+ (pixel &>> 8 & 0xFF) &* 20127 &+ (pixel & 0xFF) &* 2032
            line[x] = UInt8(truncatingIfNeeded: (sum &+ 33 << 14) &>> 15)
        }
    }

    /// For each two pixels of a row, in 64ths of a level from grey.
    @inline(never)
    private static func differences(
        of row: UnsafePointer<UInt32>, width: Int, blue: UnsafeMutablePointer<Int16>, red: UnsafeMutablePointer<Int16>
    ) {
        @inline(__always)
        func store(_ left: UInt32, _ right: UInt32, at x: Int) {
            func sum(_ shift: UInt32) -> Int32 {
                Int32(truncatingIfNeeded: (left &>> shift & 0xFF) &+ (right &>> shift & 0xFF))
            }
            blue[x] = Int16(truncatingIfNeeded: (sum(0) &* 14392 &- sum(8) &* 11094 &- sum(16) &* 3298) &>> 10)
            red[x] = Int16(truncatingIfNeeded: (sum(16) &* 14392 &- sum(8) &* 13072 &- sum(0) &* 1320) &>> 10)
        }
        for x in 0..<width / 2 { store(row[2 &* x], row[2 &* x &+ 1], at: x) }
        if width % 2 == 1 { store(row[width - 1], row[width - 1], at: width / 2) }
    }

    /// One row of colour from the eight around it, by a cubic, which keeps coloured edges sharper than a mean does.
    @inline(__always)
    private static func halve(
        count: Int, into line: UnsafeMutablePointer<UInt8>, row: (Int) -> UnsafeMutablePointer<Int16>
    ) {
        let inner: (UnsafeMutablePointer<Int16>, UnsafeMutablePointer<Int16>) = (row(0), row(1))
        let near: (UnsafeMutablePointer<Int16>, UnsafeMutablePointer<Int16>) = (row(-1), row(2))
        let far: (UnsafeMutablePointer<Int16>, UnsafeMutablePointer<Int16>) = (row(-2), row(3))
        let outer: (UnsafeMutablePointer<Int16>, UnsafeMutablePointer<Int16>) = (row(-3), row(4))
        for x in 0..<count {
            let gain: Int32 = Int32(inner.0[x] &+ inner.1[x]) &* 446 &+ Int32(near.0[x] &+ near.1[x]) &* 123
            let loss: Int32 = Int32(far.0[x] &+ far.1[x]) &* 43 &+ Int32(outer.0[x] &+ outer.1[x]) &* 14
            line[x] = UInt8(truncatingIfNeeded: min(max((gain &- loss &+ 257 << 15) &>> 16, 0), 255))
        }
    }
}
