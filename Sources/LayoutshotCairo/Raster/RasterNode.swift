import LayoutshotPixels

/// A layer resolved to pixels. Equal nodes draw equal pixels.
struct RasterNode: Hashable, Sendable {
    enum Content: Hashable, Sendable {
        /// One premultiplied colour.
        case color(UInt32)
        case sprite(Sprite)
        /// Nodes that are drawn aside, and kept where `mask`, if any, has ink.
        case group([RasterNode], mask: Sprite?)
    }

    var content: Content
    /// Nothing is drawn outside it.
    var box: PixelRect
    var opacity: UInt8

    /// The part in `region`, measured from the region's corner; nil when there is none.
    func cropped(to region: PixelRect) -> RasterNode? {
        let shown: PixelRect = box.intersection(region)
        guard !shown.isEmpty else { return nil }
        func move(_ sprite: Sprite) -> Sprite {
            var moved: Sprite = sprite
            moved.x = sprite.x - region.x
            moved.y = sprite.y - region.y
            return moved
        }
        var part = RasterNode(
            content: content, box: shown.moved(x: -region.x, y: -region.y), opacity: opacity)
        switch content {
        case .color: break
        case .sprite(let sprite): part.content = .sprite(move(sprite))
        case .group(let nodes, let mask):
            part.content = .group(nodes.compactMap { $0.cropped(to: region) }, mask: mask.map(move))
        }
        return part
    }
}

/// A rectangle of a page with the nodes that reach into it, measured from its own corner.
struct Strip: Sendable {
    /// All that decides the pixels.
    struct Look: Hashable, Sendable {
        let width: Int
        let height: Int
        let nodes: [RasterNode]
    }

    let look: Look
    /// Rows from the top of the strip that this one was split from.
    private(set) var top: Int = 0

    init(_ nodes: [RasterNode], in region: PixelRect) {
        look = Look(width: region.width, height: region.height, nodes: nodes.compactMap { $0.cropped(to: region) })
    }

    /// Cuts wherever a row's number plus `offset` is a multiple of `height`. Halving keeps the cost near
    /// O(nodes · log strips).
    func split(height: Int, offset: Int = 0) -> [Strip] {
        let first: Int = height - ((offset % height + top) % height + height) % height
        guard first < look.height else { return [self] }
        let cut: Int = first + (look.height - first - 1) / height / 2 * height
        return [0..<cut, cut..<look.height].flatMap { rows -> [Strip] in
            var half = Strip(
                look.nodes, in: PixelRect(y: rows.lowerBound, width: look.width, height: rows.count))
            half.top = top + rows.lowerBound
            return half.split(height: height, offset: offset)
        }
    }
}
