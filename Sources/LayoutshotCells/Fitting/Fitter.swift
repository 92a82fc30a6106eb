import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// Works out how large nodes are and where they go. It works left to right; painting mirrors.
struct Fitter {
    /// Lengths closer than this are equal.
    static let hair: CGFloat = PixelGrid.hair

    let measurements: MeasurementCache
    let grid: PixelGrid
    /// While an element sizes itself, a picture with no height takes its own shape, as nothing is offered to fill.
    var isSelfSizing: Bool = false

    /// The node's size, padding included.
    func size(of node: TemplateNode, in offer: Offer) throws -> CGSize {
        if let known = node.sizes[offer] { return known }
        let style: NodeStyle = node.style
        let bounds = PerAxis<ClosedRange<CGFloat>> { style.bounds(along: $0, in: offer.parent[$0]) }
        var room = PerAxis<Room> { axis in
            var room: Room =
                style.length[axis]?.points(in: offer.parent[axis]).map(Room.init(exactly:)) ?? offer.room[axis]
            room.length = bounds[axis].clamp(room.length)
            return room
        }
        if let ratio = style.aspectRatio { room = try shape(node, room: room, ratio: ratio) }
        var size: CGSize = try hug(node, in: room)
        size = CGSize(width: bounds.horizontal.clamp(size.width), height: bounds.vertical.clamp(size.height))
        node.sizes[offer] = size
        return size
    }

    /// The distance from the node's top to the baseline of its first text; nil when it has none.
    func baseline(of node: TemplateNode, size: CGSize) throws -> CGFloat? {
        if let known = node.baselines[size] { return known }
        let line: CGFloat? = try findBaseline(of: node, size: size)
        node.baselines.updateValue(line, forKey: size)
        return line
    }

    private func findBaseline(of node: TemplateNode, size: CGSize) throws -> CGFloat? {
        let inner: CGRect = node.style.inner(of: size)
        switch node.content {
        case .text(let text, _) where !text.string.isEmpty:
            let metrics: TextMetrics = try measurements.fit(text, in: inner.size, on: grid, span: node.span).metrics
            return inner.midY - grid.ceil(metrics.size.height) / 2 + grid.round(metrics.firstBaseline)
        case .symbol(let image):
            return inner.midY + image.baselineBelowCenter
        case .stack(let kind, let nodes):
            for (child, frame) in zip(nodes, try frames(of: nodes, in: node, kind: kind, size: inner.size)) {
                if let line = try baseline(of: child, size: frame.size) { return inner.minY + frame.minY + line }
            }
            return nil
        default:
            return nil
        }
    }

    /// Settles both lengths of a node that has an aspect ratio.
    private func shape(_ node: TemplateNode, room: PerAxis<Room>, ratio: CGFloat) throws -> PerAxis<Room> {
        if room.horizontal.isExact, room.vertical.isExact { return room }
        var width: CGFloat =
            room.horizontal.exactLength ?? room.vertical.exactLength.map { $0 * ratio }
            ?? min(room.horizontal.length, room.vertical.length * ratio)
        let hugs: Bool = Axis.allCases.allSatisfy {
            !room[$0].isExact && Flexibility(of: node.content, along: $0) == .none
        }
        if hugs || width.isInfinite {
            let content: CGSize = try hug(node, in: room)
            width = max(content.width, content.height * ratio)
        }
        let size = CGSize(width: width, height: width / ratio)
        return PerAxis { room[$0].isExact ? room[$0] : Room(exactly: min(size[$0], LayoutLimits.length)) }
    }

    private func hug(_ node: TemplateNode, in room: PerAxis<Room>) throws -> CGSize {
        if let width = room.horizontal.exactLength, let height = room.vertical.exactLength {
            return CGSize(width: width, height: height)
        }
        let padding: Insets = node.style.padding
        let content: CGSize = try contentSize(of: node, in: PerAxis { room[$0].less(padding.sum($0)) })
        let lengths = PerAxis<CGFloat> { room[$0].exactLength ?? max(0, content[$0] + padding.sum($0)) }
        return CGSize(width: lengths.horizontal, height: lengths.vertical)
    }

    private func contentSize(of node: TemplateNode, in room: PerAxis<Room>) throws -> CGSize {
        switch node.content {
        case .box, .spacer:
            return .zero
        case .text(let text, _):
            return try size(of: text, in: room, span: node.span)
        case .symbol(let image):
            return image.size(width: room.horizontal.exactLength, height: room.vertical.exactLength, on: grid)
        case .image, .art:
            guard isSelfSizing else { return .zero }
            var ratio: CGFloat = 1
            if case .image(let name) = node.content { ratio = try measurements.aspectRatio(of: name, span: node.span) }
            let width: CGFloat = room.horizontal.exactLength ?? room.vertical.exactLength.map { $0 * ratio } ?? 0
            return CGSize(width: min(width, room.horizontal.length), height: min(width / ratio, room.vertical.length))
        case .stack(let kind, let nodes):
            return try arrange(nodes, in: node, kind: kind, room: room).size
        }
    }

    private func size(of text: TextBlock, in room: PerAxis<Room>, span: SourceSpan?) throws -> CGSize {
        guard !text.string.isEmpty else { return .zero }
        if text.lineLimit == 1, room.horizontal.isExact {
            return CGSize(width: 0, height: grid.ceil(try measurements.heightOfOneLine(of: text, span: span)))
        }
        let box = CGSize(width: room.horizontal.length, height: room.vertical.length)
        let metrics: TextMetrics = try measurements.fit(text, in: box, on: grid, span: span).metrics
        // Text that was cut short keeps all its room, or it would be cut shorter when it is drawn.
        let width: CGFloat = metrics.isTruncated && box.width.isFinite ? box.width : grid.ceil(metrics.size.width)
        return CGSize(width: min(width, box.width), height: grid.ceil(metrics.size.height))
    }
}

extension NodeStyle {
    /// What the padding leaves of a node of `size`.
    func inner(of size: CGSize) -> CGRect {
        CGRect(
            x: padding.leading, y: padding.top, width: max(0, size.width - padding.sum(.horizontal)),
            height: max(0, size.height - padding.sum(.vertical)))
    }
}
