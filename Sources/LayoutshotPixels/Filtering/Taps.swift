import Foundation

/// For each pixel along one axis of a result, the run of source pixels that make it and their weights.
///
/// A pixel's weights depend on its own index alone, so a part of a result equals the same part of the whole.
struct Taps: Sendable {
    enum Kernel: Sendable {
        /// Catmull-Rom, widened when shrinking. It keeps edges sharp, and copies pixels that it meets exactly.
        case cubic
        /// The standard deviation is in source pixels.
        case gaussian(deviation: Double)
    }

    /// How many source pixels make a result pixel.
    let length: Int
    /// The first source pixel of each result pixel. It may lie outside the source.
    private(set) var starts: [Int] = []
    /// `length` weights for each result pixel.
    private(set) var weights: [Float] = []

    /// - Parameters:
    ///   - range: The result pixels wanted.
    ///   - step: Source pixels to a result pixel.
    ///   - limits: The source pixels that exist, for a picture whose edges must stay solid. Otherwise all is
    ///     transparent outside the source.
    init(_ kernel: Kernel, range: Range<Int>, step: Double = 1, limits: Range<Int>? = nil) {
        let widening: Double = max(1, step)
        let reach: Double = kernel.reach * widening
        length = max(1, Int((2 * reach).rounded(.up)))
        starts.reserveCapacity(range.count)
        weights = [Float](repeating: 0, count: range.count * length)
        for (place, index) in range.enumerated() {
            let centre: Double = (Double(index) + 0.5) * step - 0.5
            let start: Int = Int((centre - reach).rounded(.down)) + 1
            var total: Float = 0
            for tap in 0..<length where limits?.contains(start + tap) ?? true {
                let weight = Float(kernel.weight(at: abs(Double(start + tap) - centre) / widening))
                weights[place * length + tap] = weight
                total += weight
            }
            for tap in 0..<length where total != 0 { weights[place * length + tap] /= total }
            starts.append(start)
        }
    }

    /// The source pixels that are read.
    var sourceRange: Range<Int> {
        guard let first = starts.first, let last = starts.last else { return 0..<0 }
        return first..<last + length
    }
}

extension Taps.Kernel {
    /// The distance beyond which the weight is zero.
    fileprivate var reach: Double {
        switch self {
        case .cubic: 2
        case .gaussian(let deviation): max(1, 3 * deviation + 0.5)
        }
    }

    func weight(at distance: Double) -> Double {
        guard distance < reach else { return 0 }
        switch self {
        case .cubic where distance < 1: return (1.5 * distance - 2.5) * distance * distance + 1
        case .cubic: return ((2.5 - 0.5 * distance) * distance - 4) * distance + 2
        case .gaussian(let deviation): return exp(-distance * distance / max(1e-6, 2 * deviation * deviation))
        }
    }
}
