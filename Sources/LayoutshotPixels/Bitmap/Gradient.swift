/// Colours along a ramp from 0 to 1, which holds its end colours beyond. Unlike Cairo's gradients, it is exact at any
/// distance from the origin.
package struct Gradient {
    package struct Stop {
        /// Red, green, blue and alpha, from 0 to 1 and not premultiplied.
        let color: SIMD4<Double>
        let location: Double

        package init(_ color: SIMD4<Double>, at location: Double) {
            self.color = color
            self.location = location
        }
    }

    package enum Shape {
        /// The place on the ramp is the sum of the two coordinates.
        case linear
        /// The place on the ramp is the distance from the origin.
        case radial
    }

    private static let steps: Int = 2048
    private let ramp: [UInt32]

    /// `stops` are in order. With none, the gradient is clear.
    package init(_ stops: [Stop]) {
        var next: Int = 0
        ramp = (0...Self.steps).map { step in
            guard !stops.isEmpty else { return 0 }
            let location: Double = Double(step) / Double(Self.steps)
            while next < stops.count, stops[next].location <= location { next += 1 }
            let before: Stop = stops[max(0, next - 1)]
            let after: Stop = stops[min(next, stops.count - 1)]
            let span: Double = after.location - before.location
            let share: Double = span > 0 ? (location - before.location) / span : 0
            let change: SIMD4<Double> = (after.color - before.color) * share
            return Self.pixel(before.color + change)
        }
    }

    /// The pixels of `region`. `map` leads from their coordinates to those of `shape`.
    package func draw(_ shape: Shape, region: PixelRect, map: Stretch) -> Bitmap {
        let scale = Double(Self.steps)
        let columns: [Double] = (region.x..<region.maxX).map {
            ((Double($0) + 0.5) * map.step.x + map.offset.x) * scale
        }
        return Bitmap(width: region.width, height: region.height) { pixels in
            for row in 0..<region.height {
                let line: UnsafeMutablePointer<UInt32> = pixels + row * region.width
                let y: Double = ((Double(region.y + row) + 0.5) * map.step.y + map.offset.y) * scale
                if shape == .radial {
                    fill(line, columns: columns) { ($0 * $0 + y * y).squareRoot() }
                } else if map.step.x == 0, let x = columns.first {
                    line.update(repeating: ramp[Self.round(x + y, upTo: scale)], count: region.width)
                } else {
                    fill(line, columns: columns) { $0 + y }
                }
            }
        }
    }

    /// The steps come first and their colours second, since only the former can be worked out several at a time.
    @inline(__always)
    private func fill(_ line: UnsafeMutablePointer<UInt32>, columns: [Double], place: (Double) -> Double) {
        columns.withUnsafeBufferPointer { columns in
            for index in 0..<columns.count {
                line[index] = UInt32(truncatingIfNeeded: Self.round(place(columns[index]), upTo: Double(Self.steps)))
            }
        }
        ramp.withUnsafeBufferPointer { ramp in
            for index in 0..<columns.count { line[index] = ramp[Int(line[index])] }
        }
    }

    private static func pixel(_ color: SIMD4<Double>) -> UInt32 {
        let alpha: Int = round(color.w * 255, upTo: 255)
        let limit = Double(alpha)
        let levels: SIMD4<Double> = color * limit
        return UInt32(
            alpha << 24 | round(levels.x, upTo: limit) << 16 | round(levels.y, upTo: limit) << 8
                | round(levels.z, upTo: limit))
    }

    /// Zero for what is negative or not a number.
    @inline(__always)
    private static func round(_ value: Double, upTo limit: Double) -> Int {
        let positive: Double = value > 0 ? value : 0
        // Adding 2^52 leaves the rounded value in the low bits.
        return Int(truncatingIfNeeded: ((positive < limit ? positive : limit) + 0x1p52).bitPattern & 0xFFFF)
    }
}
