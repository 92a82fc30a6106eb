import LayoutshotPixels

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
        let whole = PixelRect(width: region.width, height: region.height)
        var shown: [RasterNode] = []
        // What cannot be seen is left out, so that it cannot spoil a band that has only moved.
        for index in nodes.indices where !nodes[index].box.intersection(region).isEmpty {
            guard let part = nodes[index].cropped(to: region) else { continue }
            if part.opacity == 255, case .group(let inner, nil) = part.content, inner.first?.hides(part.box) == true {
                if part.box == whole { shown = inner } else { shown += inner }
            } else {
                if part.hides(whole) { shown.removeAll() }
                shown.append(part)
            }
        }
        look = Look(width: region.width, height: region.height, nodes: shown)
    }

    /// Cuts wherever a row's number plus `offset` is a multiple of `height`. Halving keeps the cost near
    /// O(nodes · log strips).
    ///
    /// - Parameter overlap: How many of a strip's last rows the next one starts with. They are not counted in its height.
    func split(height: Int, offset: Int = 0, overlap: Int = 0) -> [Strip] {
        let first: Int = height - ((offset % height + top) % height + height) % height
        let own: Int = look.height - overlap
        guard first < own else { return [self] }
        let cut: Int = first + (own - first - 1) / height / 2 * height
        return [0..<cut + overlap, cut..<look.height].flatMap { rows -> [Strip] in
            var half = Strip(look.nodes, in: PixelRect(y: rows.lowerBound, width: look.width, height: rows.count))
            half.top = top + rows.lowerBound
            return half.split(height: height, offset: offset, overlap: overlap)
        }
    }
}
