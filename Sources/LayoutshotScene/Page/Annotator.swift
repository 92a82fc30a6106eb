import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// Collects the marks of an annotated picture, and keeps their labels apart.
struct Annotator {
    static let elementColor: RGBA = .init(hex: 0x0A6CFF)
    static let nameColor: RGBA = .init(hex: 0x3A3A44)
    static let gapColor: RGBA = .init(hex: 0xE8262D)
    private static let insetColor: RGBA = .init(hex: 0x12914B)
    /// Sections, then groups by depth.
    private static let guideColors: [RGBA] = [insetColor, RGBA(hex: 0xA43BE0), RGBA(hex: 0xF07800)]
    private static let labelHeight: CGFloat = 12

    let page: CGRect
    let grid: PixelGrid
    let measurements: MeasurementCache
    private(set) var shapes: [[Command]] = []
    private(set) var labels: [[Command]] = []
    /// The labels so far, by the bands of the page that they touch.
    private var taken: [Int: [CGRect]] = [:]
    private var measuredInsets: Set<String> = []

    init(page: CGRect, grid: PixelGrid, measurements: MeasurementCache) {
        self.page = page
        self.grid = grid
        self.measurements = measurements
    }

    mutating func outline(_ frame: CGRect, color: RGBA, width: CGFloat) {
        let box: CGRect = frame.intersection(page.insetBy(dx: -4, dy: -4))
        let line: CGFloat = max(grid.round(width), grid.pixel)
        guard box.width > 2 * line, box.height > 2 * line else { return }
        shapes.append([
            .fill(Path(rectangle: box).cutting(Path(rectangle: box.insetBy(dx: line, dy: line))), .solid(color))
        ])
    }

    /// The guide's edge, and a tint over its insets.
    mutating func outline(_ guide: LayoutGuide) {
        let bands: [Command] = guide.insetBands.map { $0.box.intersection(page) }.filter { !$0.isEmpty }
            .map { .fill(Path(rectangle: $0), .solid(Self.insetColor.faded(to: 0.16))) }
        if !bands.isEmpty { shapes.append(bands) }
        outline(guide.frame, color: Self.guideColors[guide.depth == 0 ? 0 : 2 - guide.depth % 2], width: 1)
    }

    mutating func measureInsets(of guide: LayoutGuide) throws {
        for band in guide.insetBands {
            let key: String = "\(guide.section) \(guide.depth) \(band.edge)"
            guard !measuredInsets.contains(key), try measure(band.box, along: band.axis, color: Self.insetColor) else {
                continue
            }
            measuredInsets.insert(key)
        }
    }

    /// Marks the length of `box` along `axis` with a line and a number. False when there is no place for it.
    mutating func measure(_ box: CGRect, along axis: Axis, color: RGBA) throws -> Bool {
        let seen: CGRect = box.intersection(page)
        guard !seen.isNull, seen.size[axis] > box.size[axis] - 0.01 else { return false }
        let text: String = Scalar.text(box.size[axis])
        let size: CGSize = try labelSize(of: text)
        for share: CGFloat in [0.5, 0.25, 0.75] {
            let across: CGFloat = seen.start(axis.cross) + seen.size[axis.cross] * share
            let center = CGPoint(along: axis, seen.middle(axis), across: across + size[axis.cross] / 2 + 3)
            guard
                place(
                    text, color: color,
                    in: CGRect(
                        x: center.x - size.width / 2, y: center.y - size.height / 2, width: size.width,
                        height: size.height))
            else { continue }
            func line(_ points: [(CGFloat, CGFloat)]) -> [Path.Segment] {
                Path(through: points.map { CGPoint(along: axis, $0, across: across + $1) }).segments
            }
            let start: CGFloat = seen.start(axis)
            let end: CGFloat = seen.end(axis)
            let beam = Path(
                line([(start, 0), (end, 0)]) + line([(start, -2), (start, 2)]) + line([(end, -2), (end, 2)]))
            shapes.append([.stroke(beam, .solid(color), width: 1)])
            return true
        }
        return false
    }

    /// Puts a label in the top left corner of `box`, or else in its middle or at its bottom. False when it does not fit.
    mutating func label(_ text: String, color: RGBA, inside box: CGRect, atCorner: Bool) throws -> Bool {
        guard !box.isNull, box.height >= Self.labelHeight + 2, box.width >= 16 else { return false }
        let size: CGSize = try labelSize(of: text)
        guard size.width + 2 <= box.width else { return false }
        let spareX: CGFloat = box.width - size.width - 2
        let spareY: CGFloat = box.height - size.height - 2
        let spots: [(x: CGFloat, y: CGFloat)] = atCorner ? [(0, 0), (1, 0), (0, 1)] : [(1, 1), (0.5, 0.5), (0, 1)]
        return spots.contains { spot in
            place(
                text, color: color,
                in: CGRect(
                    origin: CGPoint(x: box.minX + 1 + spareX * spot.x, y: box.minY + 1 + spareY * spot.y), size: size))
        }
    }

    /// For a box that is too small to hold the label.
    mutating func label(_ text: String, color: RGBA, under box: CGRect) throws -> Bool {
        let size: CGSize = try labelSize(of: text)
        return place(
            text, color: color, in: CGRect(origin: CGPoint(x: box.midX - size.width / 2, y: box.maxY + 1), size: size))
    }

    private func labelSize(of text: String) throws -> CGSize {
        let width: CGFloat = try measurements.measure(Self.block(text), width: .infinity, span: nil).size.width
        return CGSize(width: width.rounded(.up) + 6, height: Self.labelHeight)
    }

    private mutating func place(_ text: String, color: RGBA, in wanted: CGRect) -> Bool {
        var box: CGRect = wanted
        for axis in Axis.allCases {
            box.origin[axis] = grid.round(max(0, min(box.start(axis), page.end(axis) - box.size[axis])))
        }
        let bands: ClosedRange<Int> = Int(box.minY / 32)...Int(box.maxY / 32)
        guard !bands.contains(where: { taken[$0, default: []].contains(where: box.intersects) }) else { return false }
        for band in bands { taken[band, default: []].append(box.insetBy(dx: -0.5, dy: -0.5)) }
        labels.append([
            .fill(Path(rounded: box, radius: 3), .solid(color)),
            Self.block(text).command(.white, centeredIn: box, on: grid),
        ])
        return true
    }

    private static func block(_ text: String) -> TextBlock { TextBlock(line: text, size: 8.5, weight: 600) }
}

extension LayoutGuide {
    /// The strips that its insets take, each with the axis that it is measured along.
    fileprivate var insetBands: [(edge: String, box: CGRect, axis: Axis)] {
        let outer: CGRect = innerFrame
        let inner: CGRect = innerFrame.shrunk(by: insets)
        let all: [(edge: String, box: CGRect, axis: Axis)] = [
            ("top", CGRect(x: outer.minX, y: outer.minY, width: outer.width, height: insets.top), .vertical),
            (
                "bottom",
                CGRect(x: outer.minX, y: outer.maxY - insets.bottom, width: outer.width, height: insets.bottom),
                .vertical
            ),
            ("left", CGRect(x: outer.minX, y: inner.minY, width: insets.leading, height: inner.height), .horizontal),
            (
                "right",
                CGRect(x: outer.maxX - insets.trailing, y: inner.minY, width: insets.trailing, height: inner.height),
                .horizontal
            ),
        ]
        return all.filter { $0.box.size[$0.axis] > 0 }
    }
}
