import LayoutshotPixels

/// A layer resolved to pixels. Equal nodes draw equal pixels.
struct RasterNode: Hashable, Sendable {
    enum Content: Hashable, Sendable {
        /// One premultiplied colour.
        case color(UInt32)
        case sprite(Sprite)
        /// Nodes that are drawn aside, and kept where `mask`, if any, has ink.
        case group([RasterNode], mask: Mask?)
    }

    struct Mask: Hashable, Sendable {
        let sprite: Sprite
        /// Its shape, when that is known to be simple.
        let window: Window?
    }

    var content: Content
    /// Nothing is drawn outside it.
    var box: PixelRect
    var opacity: UInt8

    /// Every band of every frame is looked up, so only what tells most nodes apart is hashed.
    func hash(into hasher: inout Hasher) {
        let place: Int = box.x &+ box.y &<< 16 &+ box.width &<< 32 &+ box.height &<< 48
        switch content {
        case .color(let pixel): hasher.combine(place ^ Int(pixel))
        case .sprite(let sprite):
            hasher.combine(place ^ sprite.y &<< 24)
            hasher.combine(sprite.raster.drawing)
        case .group(let nodes, _):
            hasher.combine(place)
            hasher.combine(nodes)
        }
    }

    /// Whether it is a plain colour through which nothing shows in `region`.
    func hides(_ region: PixelRect) -> Bool {
        guard case .color(let pixel) = content else { return false }
        return pixel >= 0xFF00_0000 && opacity == 255 && box.contains(region)
    }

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
            let needed: Mask? = mask.flatMap {
                $0.window?.shows(shown) == true
                    ? nil : Mask(sprite: move($0.sprite), window: $0.window?.moved(x: -region.x, y: -region.y))
            }
            part.content = .group(nodes.compactMap { $0.cropped(to: region) }, mask: needed)
        }
        return part
    }
}
