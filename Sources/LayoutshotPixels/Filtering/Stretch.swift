/// A map from a result's coordinates to a source's: `coordinate * step + offset` along each axis.
package struct Stretch: Hashable, Sendable {
    /// The four source pixels that make one of the result, and their weights in 128ths.
    struct Sample {
        let start: Int
        let weights: SIMD4<Int16>
    }

    package var step: SIMD2<Double>
    package var offset: SIMD2<Double>
    /// Whether pixels are mixed linearly, which is quicker and a little softer than the cubic.
    package var isLinear: Bool

    /// The cubic's weights for each 64th of a pixel. They add up to 128 exactly, so flat colours stay as they are.
    private static let weights: [SIMD4<Int16>] = (0..<64).map { phase in
        var weights: SIMD4<Int16> = .zero
        for tap in 0..<4 {
            weights[tap] = Int16(
                (128 * Taps.Kernel.cubic.weight(at: abs(Double(tap - 1) - Double(phase) / 64))).rounded())
        }
        weights[phase < 32 ? 1 : 2] += 128 - weights.wrappedSum()
        return weights
    }

    package init(step: SIMD2<Double>, offset: SIMD2<Double> = .zero, isLinear: Bool = false) {
        self.step = step
        self.offset = offset
        self.isLinear = isLinear
    }

    /// The source pixels that are read for `region` of the result.
    package func source(of region: PixelRect) -> PixelRect {
        let left: Int = sample(at: region.x, axis: 0).start
        let right: Int = sample(at: region.maxX - 1, axis: 0).start
        let top: Int = sample(at: region.y, axis: 1).start
        let bottom: Int = sample(at: region.maxY - 1, axis: 1).start
        return PixelRect(
            left: min(left, right), top: min(top, bottom), right: max(left, right) + 4, bottom: max(top, bottom) + 4)
    }

    func samples(in range: Range<Int>, axis: Int) -> [Sample] {
        range.map { sample(at: $0, axis: axis) }
    }

    private func sample(at index: Int, axis: Int) -> Sample {
        let position: Double = ((Double(index) + 0.5) * step[axis] + offset[axis] - 0.5) * 64 + 0.5
        let truncated = Int(min(max(-1e18, position), 1e18))
        let sixtyFourths: Int = Double(truncated) > position ? truncated - 1 : truncated
        let share: Int16 = Int16(sixtyFourths & 63) * 2
        let weights: SIMD4<Int16> = isLinear ? SIMD4(0, 128 - share, share, 0) : Self.weights[sixtyFourths & 63]
        return Sample(start: sixtyFourths >> 6 - 1, weights: weights)
    }
}
