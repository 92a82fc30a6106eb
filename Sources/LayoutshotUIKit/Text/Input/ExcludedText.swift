import Foundation
import LayoutshotCells
import LayoutshotDisplay

/// Text that flows around a text container's exclusion paths. Each line beside one is a block of its own.
struct ExcludedText {
    /// The most lines that are placed one by one. Any further text takes the whole width.
    private static let lineLimit: Int = 200

    /// Each with its box, in the container's coordinates.
    private(set) var pieces: [(text: FittedText, box: CGRect)] = []
    /// Whether a line had room on both sides of a path, and took only the wider.
    private(set) var leavesRoomUnused: Bool = false

    /// - Parameters:
    ///   - width: The container's.
    ///   - padding: What is kept free at each end of a line.
    init(_ text: TextBlock, width: CGFloat, padding: CGFloat, around paths: [Path]) {
        let host: Host = .current
        let bottom: CGFloat = paths.map(\.tightBounds.maxY).max() ?? 0
        var rest: TextBlock = text
        var top: CGFloat = 0
        for _ in 0..<Self.lineLimit where top < bottom && !rest.string.isEmpty {
            let height: CGFloat = host.fit(rest.part(..<1, lines: 1), in: .unlimited)?.metrics.size.height ?? 0
            let band = CGRect(x: 0, y: top, width: width, height: height)
            let spans: [CGRect] = Self.freeSpans(of: band, around: paths).filter { $0.width > 2 * padding + height }
            guard let box = spans.max(by: { $0.width < $1.width })?.insetBy(dx: padding, dy: 0) else {
                top += height
                continue
            }
            leavesRoomUnused = leavesRoomUnused || spans.count > 1
            let count: Int = rest.lineLimit == 1 ? rest.string.count : rest.lengthOfFirstLine(within: box.width)
            let line: TextBlock = rest.part(..<count, lines: 1)
            top = add(line, in: box) + line.gapBelow
            rest = rest.part(count..., lines: max(0, rest.lineLimit - 1))
        }
        _ = add(rest, in: CGRect(x: padding, y: top, width: max(0, width - 2 * padding), height: 0))
    }

    var height: CGFloat { pieces.last?.box.maxY ?? 0 }

    /// Returns the bottom of the text.
    private mutating func add(_ text: TextBlock, in box: CGRect) -> CGFloat {
        guard let fitted = Host.current.fit(text, in: CGSize(width: box.width, height: .infinity)) else {
            return box.minY
        }
        pieces.append((fitted, CGRect(x: box.minX, y: box.minY, width: box.width, height: fitted.metrics.size.height)))
        return height
    }

    /// The parts of a line's band that no path reaches into.
    private static func freeSpans(of band: CGRect, around paths: [Path]) -> [CGRect] {
        var spans: [CGRect] = []
        var left: CGFloat = band.minX
        for taken in paths.compactMap({ $0.extent(in: band) }).sorted(by: { $0.lowerBound < $1.lowerBound }) + [
            band.maxX...band.maxX
        ] {
            let right: CGFloat = min(taken.lowerBound, band.maxX)
            if right > left { spans.append(CGRect(x: left, y: band.minY, width: right - left, height: band.height)) }
            left = max(left, taken.upperBound)
        }
        return spans
    }
}

extension CGSize {
    fileprivate static var unlimited: CGSize { CGSize(width: CGFloat.infinity, height: .infinity) }
}

extension Path {
    /// From the left to the right of its outline, between the band's top and bottom.
    fileprivate func extent(in band: CGRect) -> ClosedRange<CGFloat>? {
        let places: [CGFloat] = figures.flatMap { figure in
            let points: [CGPoint] = figure.pieces.flatMap(\.samples)
            return zip(points, points.dropFirst() + points.prefix(1)).flatMap { from, to -> [CGFloat] in
                let top: CGFloat = max(min(from.y, to.y), band.minY)
                let bottom: CGFloat = min(max(from.y, to.y), band.maxY)
                guard top < bottom else { return [] }
                return [top, bottom].map { from.x + ($0 - from.y) / (to.y - from.y) * (to.x - from.x) }
            }
        }.filter(\.isFinite)
        guard let left = places.min(), let right = places.max() else { return nil }
        return left...right
    }
}
