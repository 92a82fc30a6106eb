import Foundation

extension Palette {
    private struct Sample {
        let levels: SIMD3<Float>
        let weight: Float
    }

    /// Samples that one entry stands for.
    private struct Cluster {
        let samples: [Sample]
        let mean: SIMD3<Float>
        /// The weighted squared error in each component.
        let spread: SIMD3<Float>

        init(_ samples: [Sample]) {
            let total: Float = samples.reduce(0) { $0 + $1.weight }
            let mean: SIMD3<Float> = samples.reduce(.zero) { $0 + $1.levels * ($1.weight / total) }
            self.samples = samples
            self.mean = mean
            spread =
                samples.reduce(.zero) { $0 + ($1.levels - mean) * ($1.levels - mean) * $1.weight } * Palette.weights
        }

        /// Cut at the mean of the component that varies most; nil when all lie on one side.
        var halves: [Cluster]? {
            let axis: Int = (0..<3).max { spread[$0] < spread[$1] } ?? 0
            let parts: [[Sample]] = [true, false].map { isLow in
                samples.filter { ($0.levels[axis] < mean[axis]) == isLow }
            }
            return parts.contains(where: \.isEmpty) ? nil : parts.map(Cluster.init)
        }
    }

    /// Large flat areas keep their exact colours, so they are never dithered. The other entries go where they lower the
    /// error most.
    package init(for histogram: ColorHistogram) {
        if let all = histogram.allColors {
            self.init(colors: all.isEmpty ? [0] : all.sorted())
            return
        }
        let exact: [UInt32] = Self.flatColors(in: histogram)
        let samples: [Sample] = Self.samples(in: histogram, without: exact)
        var free: [UInt32] = Self.cluster(samples, into: Self.capacity - exact.count).map(\.mean.color)
        for _ in 0..<6 { free = Self.recenter(free, beside: exact, on: samples) }
        self.init(colors: Set(exact + free).sorted())
    }

    /// The steps of a gradient are flat too, so a colour beside one that is taken must cover much more.
    private static func flatColors(in histogram: ColorHistogram) -> [UInt32] {
        var chosen: [UInt32] = []
        let common: [(key: UInt32, value: Int)] = histogram.flatCounts.filter {
            $0.value * 20_000 >= histogram.pixelCount
        }
        .sorted { ($0.value, $0.key) > ($1.value, $1.key) }
        for (color, count) in common where chosen.count < 64 {
            let neighbours: [UInt32] = [1, 0x100, 0x1_0000, 0x101, 0x1_0001, 0x1_0100, 0x1_0101].flatMap {
                [color &+ $0, color &- $0]
            }
            let isAlone: Bool = neighbours.allSatisfy { histogram.flatCounts[$0, default: 0] * 4 < count }
            if isAlone || count * 100 >= histogram.pixelCount { chosen.append(color) }
        }
        return chosen
    }

    /// A damped count lets a small icon keep its colour beside a large photo.
    private static func samples(in histogram: ColorHistogram, without exact: [UInt32]) -> [Sample] {
        var flats: [Int: SIMD4<Int>] = [:]
        for color in exact {
            flats[ColorHistogram.bin(of: color), default: .zero] &+= ColorHistogram.sums(
                of: color, count: histogram.flatCounts[color, default: 0])
        }
        return histogram.bins.enumerated().compactMap { bin, all in
            guard all.w > 0 else { return nil }
            let sums: SIMD4<Int> = all &- flats[bin, default: .zero]
            guard sums.w > 0 else { return nil }
            let count = Float(sums.w)
            let root: Float = count.squareRoot()
            return Sample(
                levels: SIMD3(Float(sums.x), Float(sums.y), Float(sums.z)) / count, weight: root * root.squareRoot())
        }
    }

    private static func cluster(_ samples: [Sample], into count: Int) -> [Cluster] {
        var open: [Cluster] = samples.isEmpty ? [] : [Cluster(samples)]
        var done: [Cluster] = []
        while open.count + done.count < count,
            let worst = open.indices.max(by: { open[$0].spread.sum() < open[$1].spread.sum() })
        {
            let cluster: Cluster = open.remove(at: worst)
            if let halves = cluster.halves { open += halves } else { done.append(cluster) }
        }
        return open + done
    }

    /// One round of k-means, in which the exact colours stay put.
    private static func recenter(_ free: [UInt32], beside exact: [UInt32], on samples: [Sample]) -> [UInt32] {
        let palette = Palette(colors: free + exact)
        var sums: [SIMD4<Double>] = Array(repeating: .zero, count: palette.colors.count)
        for sample in samples {
            let levels: SIMD3<Float> = sample.levels
            sums[palette.nearest(to: levels)] +=
                SIMD4(Double(levels.x), Double(levels.y), Double(levels.z), 1) * Double(sample.weight)
        }
        return zip(free, sums).map { color, sum in
            sum.w > 0 ? SIMD3<Float>(SIMD3<Double>(sum.x, sum.y, sum.z) / sum.w).color : color
        }
    }
}
