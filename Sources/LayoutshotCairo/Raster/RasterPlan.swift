import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// A display list resolved to pixels: what lies where, with nothing drawn yet.
struct RasterPlan {
    let page: PixelRect
    /// Back to front.
    private(set) var nodes: [RasterNode] = []
    private let scale: CGFloat

    init(_ list: DisplayList) throws {
        let size: (width: Int, height: Int) = try list.pixelSize
        self.init(
            list.layers, map: Projection(a: list.scale, d: list.scale), scale: list.scale,
            page: PixelRect(width: size.width, height: size.height))
    }

    /// `map` leads from the layers' parent to the pixels of `page`.
    init(_ layers: [Layer], map: Projection, scale: CGFloat, page: PixelRect) {
        self.page = page
        self.scale = scale
        nodes = layers.flatMap { resolve($0, parent: map, limit: page) }
        // Most of a device's body, and of a backdrop, lies behind the screen.
        guard let (window, index) = screen else { return }
        for behind in 0..<index {
            guard case .sprite(var sprite) = nodes[behind].content, sprite.mapping == .exact, !sprite.raster.isWhole
            else { continue }
            sprite.raster.hole = window.waist.moved(x: -sprite.x, y: -sprite.y)
            nodes[behind].content = .sprite(sprite)
        }
    }

    /// Whether some node is certain to hide all that is behind the page.
    var isOpaque: Bool {
        nodes.contains { node in
            guard node.box == page, node.opacity == 255 else { return false }
            switch node.content {
            case .color(let pixel): return pixel >= 0xFF00_0000
            case .sprite(let sprite): return sprite.hides(page)
            case .group: return false
            }
        }
    }

    private func resolve(_ layer: Layer, parent: Projection, limit outer: PixelRect) -> [RasterNode] {
        guard layer.opacity > 0, let map = layer.transform.then(parent).drawable else { return [] }
        let opacity = UInt8((min(1, layer.opacity) * 255).rounded())
        var limit: PixelRect = outer
        var mask: RasterNode.Mask?
        if let clip = layer.clip {
            let exact: PixelRect? = Self.pixels(exactlyIn: clip, map: map, limit: limit)
            if exact == nil { mask = RasterNode.Mask(clip, map: map, scale: scale, window: Window(clip, map: map)) }
            limit = exact ?? (mask?.sprite.box ?? limit).intersection(limit)
        }
        guard !limit.isEmpty else { return [] }
        var nodes: [RasterNode]
        switch layer.content {
        case .drawing(let drawing): nodes = resolve(drawing, map: map, limit: limit).map { [$0] } ?? []
        case .group(let layers): nodes = layers.flatMap { resolve($0, parent: map, limit: limit) }
        }
        if let clip = layer.clip, mask == nil, limit != outer, nodes.count > 1, nodes[0].hides(limit) {
            // This mask takes nothing away, and is never drawn. It marks the window.
            mask = RasterNode.Mask(clip, map: map, scale: scale, window: Window(rectangle: limit))
        }
        guard let first = nodes.first, mask != nil || opacity < 255 else { return nodes }
        if mask == nil, nodes.count == 1, first.opacity == 255 {
            nodes[0].opacity = opacity
            return nodes
        }
        return [
            RasterNode(
                content: .group(nodes, mask: mask), box: nodes.reduce(first.box) { $0.union($1.box) }, opacity: opacity)
        ]
    }

    private func resolve(_ drawing: Drawing, map: Projection, limit: PixelRect) -> RasterNode? {
        guard drawing.bounds.width > 0, drawing.bounds.height > 0 else { return nil }
        // A plain rectangle looks the same wherever it is cut, so a still background does not spoil a scrolled band.
        if drawing.commands.count == 1, case .fill(let path, .solid(let color)) = drawing.commands[0],
            let box = Self.pixels(exactlyIn: path, map: map, limit: limit)
        {
            return box.isEmpty
                ? nil : RasterNode(content: .color(PixelColor(color).premultiplied), box: box, opacity: 255)
        }
        if let parts = drawing.maskedParts {
            let mask = RasterNode.Mask(sprite: Sprite(parts.mask, map: map, scale: scale), window: nil)
            return resolve(parts.content, map: map, limit: limit.intersection(mask.sprite.box))
                .map { RasterNode(content: .group([$0], mask: mask), box: $0.box, opacity: 255) }
        }
        let sprite = Sprite(drawing, map: map, scale: scale)
        let box: PixelRect = sprite.box.intersection(limit)
        return box.isEmpty ? nil : RasterNode(content: .sprite(sprite), box: box, opacity: 255)
    }

    /// Nil unless `path` is a rectangle of whole pixels, as far as it lies in `limit`.
    private static func pixels(exactlyIn path: Path, map: Projection, limit: PixelRect) -> PixelRect? {
        guard map.isUpright, let rectangle = path.rectangle else { return nil }
        return PixelRect(exactly: map.bounds(of: rectangle), within: limit)
    }
}

extension RasterNode.Mask {
    fileprivate init(_ clip: Path, map: Projection, scale: CGFloat, window: Window?) {
        self.init(sprite: Sprite(Drawing([.fill(clip, .solid(.white))]), map: map, scale: scale), window: window)
    }
}

extension Sprite {
    fileprivate func hides(_ page: PixelRect) -> Bool {
        let map: Projection = raster.grid.projection(for: PixelRect(x: -x, y: -y, width: 0, height: 0))
        return mapping == .exact
            && raster.drawing.commands.contains { command in
                guard case .fill(let path, let paint) = command, paint.isOpaque, let box = path.rectangle else {
                    return false
                }
                return PixelRect(exactly: map.bounds(of: box), within: page) == page
            }
    }
}

extension PixelColor {
    init(_ color: RGBA) {
        func level(_ component: Double) -> Int { component > 0 ? Int((min(1, component) * 255).rounded()) : 0 }
        self.init(red: level(color.red), green: level(color.green), blue: level(color.blue), alpha: level(color.alpha))
    }
}
