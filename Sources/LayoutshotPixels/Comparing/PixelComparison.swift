import Foundation

/// How two pictures differ, pixel by pixel. They are laid over each other from the top left corner.
package struct PixelComparison: Sendable {
    /// What became of one pixel.
    enum Mark: UInt8 {
        case same, ignored, forgiven, different, moved
    }

    package let expectedSize: PixelRect
    package let actualSize: PixelRect
    package let tolerance: PixelTolerance
    /// Whether every pixel is the same, even those that are ignored.
    package let isIdentical: Bool
    /// Pixels that differ and are neither ignored nor forgiven, where both pictures have any.
    package private(set) var count: Int = 0
    /// Pixels whose difference the tolerance forgives.
    package private(set) var forgivenCount: Int = 0
    /// The largest difference in a channel.
    package private(set) var levels: Int = 0
    /// The largest perceptual distance; measured only when the tolerance has one.
    package private(set) var deltaE: Double = 0
    /// One for each pixel of `overlap`.
    private(set) var marks: [Mark]

    var overlap: PixelRect { expectedSize.intersection(actualSize) }
    package var passes: Bool { expectedSize == actualSize && count <= tolerance.pixels }

    package init(
        expected: Bitmap, actual: Bitmap, tolerance: PixelTolerance = PixelTolerance(), ignoring masks: [PixelRect] = []
    ) {
        expectedSize = expected.bounds
        actualSize = actual.bounds
        self.tolerance = tolerance
        isIdentical = expected == actual
        let overlap: PixelRect = expected.bounds.intersection(actual.bounds)
        marks = [Mark](repeating: .same, count: overlap.area)
        for mask in masks {
            forEachRun(in: mask) { run, marks in
                for index in run { marks[index] = .ignored }
            }
        }
        guard !isIdentical else { return }
        for y in 0..<overlap.height {
            for x in 0..<overlap.width where expected[x, y] != actual[x, y] && marks[y * overlap.width + x] == .same {
                marks[y * overlap.width + x] = judge(expected, actual, x: x, y: y)
            }
        }
    }

    /// How many of the differing pixels each box holds. A pixel counts for the first box that holds it.
    package func counts(in boxes: [PixelRect]) -> [Int] {
        var rest: PixelComparison = self
        return boxes.map { box in
            var count: Int = 0
            rest.forEachRun(in: box) { run, marks in
                for index in run where marks[index] == .different {
                    marks[index] = .same
                    count = count + 1
                }
            }
            return count
        }
    }

    /// The box around the differing pixels in `box`; empty when there are none.
    package func bounds(in box: PixelRect) -> PixelRect {
        let part: PixelRect = box.intersection(overlap)
        var found: PixelRect?
        for y in part.y..<part.maxY where !part.isEmpty {
            let row: ArraySlice<Mark> = marks[y * overlap.width + part.x..<y * overlap.width + part.maxX]
            guard let first = row.firstIndex(of: .different), let last = row.lastIndex(of: .different) else { continue }
            let run = PixelRect(x: first - y * overlap.width, y: y, width: last - first + 1, height: 1)
            found = found?.union(run) ?? run
        }
        return found ?? PixelRect(width: 0, height: 0)
    }

    mutating func forEachRun(in box: PixelRect, _ body: (Range<Int>, inout [Mark]) -> Void) {
        let part: PixelRect = box.intersection(overlap)
        let width: Int = overlap.width
        guard !part.isEmpty else { return }
        for y in part.y..<part.maxY { body(y * width + part.x..<y * width + part.maxX, &marks) }
    }

    private mutating func judge(_ expected: Bitmap, _ actual: Bitmap, x: Int, y: Int) -> Mark {
        let change: Int = PixelDistance.levels(expected[x, y], actual[x, y])
        var isForgiven: Bool = change <= tolerance.levels
        if !isForgiven, change <= tolerance.edgeLevels {
            isForgiven = !expected.isFlat(x: x, y: y) || !actual.isFlat(x: x, y: y)
        }
        if !isForgiven, tolerance.antialiasing { isForgiven = expected.differsByAntialiasing(from: actual, x: x, y: y) }
        if !isForgiven, tolerance.deltaE > 0 {
            let distance: Double = PixelDistance.deltaE(expected[x, y], actual[x, y])
            deltaE = max(deltaE, distance)
            isForgiven = distance <= tolerance.deltaE
        }
        if isForgiven {
            forgivenCount += 1
            return .forgiven
        }
        count = count + 1
        levels = max(levels, change)
        return .different
    }
}
