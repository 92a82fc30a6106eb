import Foundation
import LayoutshotDisplay
import LayoutshotPixels

extension Renderer {
    func draw(_ strip: Strip) throws -> Bitmap {
        var (bitmap, count): (Bitmap, Int) = try ground(of: strip.look)
        for node in strip.look.nodes[count...] { try draw(node, on: &bitmap) }
        return bitmap
    }

    /// What the first `count` nodes come to, where that takes no compositing.
    private func ground(of look: Strip.Look) throws -> (bitmap: Bitmap, count: Int) {
        let whole = PixelRect(width: look.width, height: look.height)
        // A blurred bar holds a copy of what lies behind it, and nearly always hides that.
        for index in look.nodes.indices.reversed() where look.nodes[index].box == whole {
            guard look.nodes[index].opacity == 255, case .sprite(let sprite) = look.nodes[index].content,
                sprite.mapping == .exact, let blur = sprite.raster.soleBlur
            else { continue }
            let bar: Bitmap = try enlarge(blur, of: sprite.raster, part: whole.moved(x: -sprite.x, y: -sprite.y))
            if bar.isOpaque { return (bar, index + 1) }
        }
        guard let first = look.nodes.first, case .color(let pixel) = first.content, first.opacity == 255,
            first.box == whole
        else { return (Bitmap(width: whole.width, height: whole.height), 0) }
        return (Bitmap(width: whole.width, height: whole.height, filledWith: pixel), 1)
    }

    /// Draws the rasters that `strip` needs and no other thread has begun, so that threads share the work rather than
    /// queue for the same raster.
    func prepare(_ strip: Strip) throws {
        for node in strip.look.nodes {
            guard case .sprite(let sprite) = node.content, sprite.mapping == .exact || sprite.raster.isWhole,
                sprite.raster.soleBlur == nil
            else { continue }
            let needed: PixelRect =
                sprite.raster.isWhole ? sprite.raster.box : node.box.moved(x: -sprite.x, y: -sprite.y)
            for tile in sprite.raster.tiles(in: needed) {
                let key: Picture.Key = .tile(sprite.raster, tile)
                if !cache(for: key).expects(key) { _ = try bitmap(of: sprite.raster, tile: tile) }
            }
        }
    }

    private func draw(_ node: RasterNode, on target: inout Bitmap) throws {
        let box: PixelRect = node.box
        switch node.content {
        case .color(let pixel) where node.opacity == 255: target.fill(box, with: pixel)
        case .color(let pixel):
            let patch = Bitmap(width: box.width, height: box.height, filledWith: pixel)
            target.draw(patch, x: box.x, y: box.y, opacity: node.opacity)
        case .sprite(let sprite): try draw(sprite, in: box, opacity: node.opacity, on: &target)
        case .group(let nodes, let mask):
            var aside: Bitmap = try draw(Strip(nodes, in: box))
            if let mask {
                aside.keep(
                    inside: try draw(
                        Strip([RasterNode(content: .sprite(mask.sprite), box: box, opacity: 255)], in: box)))
            }
            target.draw(aside, x: box.x, y: box.y, opacity: node.opacity)
        }
    }

    private func draw(_ sprite: Sprite, in box: PixelRect, opacity: UInt8, on target: inout Bitmap) throws {
        let local: PixelRect = box.moved(x: -sprite.x, y: -sprite.y)
        func lay(_ bitmap: Bitmap?, at place: PixelRect) {
            if let bitmap {
                target.draw(bitmap, x: place.x + sprite.x, y: place.y + sprite.y, clip: box, opacity: opacity)
            }
        }
        switch sprite.mapping {
        case .exact:
            if let blur = sprite.raster.soleBlur {
                return lay(try enlarge(blur, of: sprite.raster, part: local), at: local)
            }
            for tile in sprite.raster.tiles(in: local) { lay(try bitmap(of: sprite.raster, tile: tile), at: tile) }
        case .stretch(let map):
            guard let (source, place) = try bitmap(of: sprite.raster, covering: map.source(of: local)) else { return }
            lay(source.stretched(by: map, region: local, x: place.x, y: place.y), at: local)
        case .warp(let map):
            // Short pieces keep the box around a turned piece small.
            for piece in sprite.raster.isWhole ? [local] : local.pieces(width: 256, height: 256) {
                lay(try warp(sprite.raster, by: map, to: piece), at: piece)
            }
        }
    }

    private func warp(_ raster: Raster, by map: Projection, to region: PixelRect) throws -> Bitmap? {
        let needed: CGRect? = map.isAffine ? map.bounds(of: CGRect(region)) : nil
        let warp = Warp(
            u: SIMD3(map.a, map.c, map.tx), v: SIMD3(map.b, map.d, map.ty), w: SIMD3(map.px, map.py, map.pw))
        return try bitmap(of: raster, covering: needed.map { PixelRect(around: $0).grown(x: 2, y: 2) } ?? raster.box)
            .map { source, place in source.warped(by: warp, region: region, x: place.x, y: place.y) }
    }
}
