import Foundation

/// The differences between two pictures that are let pass. The default lets none.
///
/// A pixel is forgiven when any one of `levels`, `deltaE` and `antialiasing` forgives it. Up to `pixels` others may
/// differ by any amount.
package struct PixelTolerance: Hashable, Sendable {
    /// The largest difference in any channel, out of 255.
    package var levels: Int
    package var pixels: Int
    /// The largest distance in CIELAB.
    package var deltaE: Double
    package var antialiasing: Bool
    /// The largest difference in any channel of a pixel that is not in a flat area.
    package var edgeLevels: Int = 0

    package init(levels: Int = 0, pixels: Int = 0, deltaE: Double = 0, antialiasing: Bool = false) {
        self.levels = levels
        self.pixels = pixels
        self.deltaE = deltaE
        self.antialiasing = antialiasing
    }

    package var isExact: Bool { self == PixelTolerance() }
}

/// How far apart two premultiplied pixels are.
enum PixelDistance {
    private static let linearLight: [Double] = (0...255).map { level in
        let value: Double = Double(level) / 255
        return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
    }

    static func channels(_ pixel: UInt32) -> SIMD4<Int32> {
        SIMD4<Int32>(truncatingIfNeeded: (SIMD4<UInt32>(repeating: pixel) &>> SIMD4<UInt32>(16, 8, 0, 24)) & 0xFF)
    }

    static func levels(_ first: UInt32, _ second: UInt32) -> Int {
        let change: SIMD4<Int32> = channels(first) &- channels(second)
        return Int(max(change.max(), -change.min()))
    }

    /// CIE 1976, under D65. Translucent pixels are judged on black and on white, and the worse counts.
    static func deltaE(_ first: UInt32, _ second: UInt32) -> Double {
        func distance(onWhite: Bool) -> Double {
            let change: SIMD3<Double> = lab(first, onWhite: onWhite) - lab(second, onWhite: onWhite)
            return (change * change).sum().squareRoot()
        }
        let isOpaque: Bool = first & second >= 0xFF00_0000
        return isOpaque ? distance(onWhite: false) : max(distance(onWhite: false), distance(onWhite: true))
    }

    private static func lab(_ pixel: UInt32, onWhite: Bool) -> SIMD3<Double> {
        let parts: SIMD4<Int32> = channels(pixel)
        func light(_ index: Int) -> Double { linearLight[min(255, Int(parts[index] + (onWhite ? 255 - parts.w : 0)))] }
        let rgb = SIMD3<Double>(light(0), light(1), light(2))
        func compress(_ weights: SIMD3<Double>) -> Double {
            let share: Double = (weights * rgb).sum() / weights.sum()
            return share > 216.0 / 24389 ? cbrt(share) : (24389.0 / 27 * share + 16) / 116
        }
        let x: Double = compress(SIMD3(0.4124, 0.3576, 0.1805))
        let y: Double = compress(SIMD3(0.2126, 0.7152, 0.0722))
        let z: Double = compress(SIMD3(0.0193, 0.1192, 0.9505))
        return SIMD3(116 * y - 16, 500 * (x - y), 200 * (y - z))
    }
}
