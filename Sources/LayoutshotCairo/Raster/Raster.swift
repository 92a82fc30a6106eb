import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// A drawing as pixels on a grid. Every drawing reaches the page through one, whether it is kept or not.
struct Raster: Hashable, Sendable {
    /// Low, so that the tiles under one band of a page fit the cache even where many layers overlap.
    private static let tile: PixelRect = .init(width: 2048, height: 256)

    let drawing: Drawing
    let grid: RasterGrid
    /// The pixels that may hold ink.
    let box: PixelRect
    /// Whether the raster is drawn in one piece.
    let isWhole: Bool
    /// What is certain to be hidden, and has no tiles.
    var hole: PixelRect?

    init(_ drawing: Drawing, on grid: RasterGrid, isWhole: Bool = false) {
        self.drawing = drawing
        self.grid = grid
        box = grid.pixels(around: drawing.bounds)
        self.isWhole =
            isWhole
            || (box.width <= Self.tile.width && box.area <= Self.tile.area)
                && box.height <= Self.tile.width
    }

    /// The pieces that reach into `region`. A large raster is cut up, always at the same places, and only the pieces
    /// that are seen are drawn.
    func tiles(in region: PixelRect) -> [PixelRect] {
        guard !isWhole else { return region.intersection(box).isEmpty ? [] : [box] }
        return (hole.map(box.parts(outside:)) ?? [box]).flatMap { Self.tiles(of: $0, in: region) }
    }

    private static func tiles(of box: PixelRect, in region: PixelRect) -> [PixelRect] {
        let wanted: PixelRect = region.intersection(box)
        guard !wanted.isEmpty else { return [] }
        let width: Int = Self.tile.width
        let height: Int = Self.tile.height
        let aligned = PixelRect(
            left: wanted.x - (wanted.x - box.x) % width, top: wanted.y - (wanted.y - box.y) % height,
            right: wanted.maxX, bottom: wanted.maxY)
        return aligned.pieces(width: width, height: height).map {
            PixelRect(x: $0.x, y: $0.y, width: width, height: height).intersection(box)
        }
    }
}

extension Renderer {
    func bitmap(of raster: Raster, tile: PixelRect) throws -> Bitmap {
        let key: Picture.Key = .tile(raster, tile)
        return try cache(for: key).value(for: key) { try draw(raster.drawing.commands, in: tile, of: raster.grid) }
    }

    func draw(_ commands: [Command], in region: PixelRect, of grid: RasterGrid) throws -> Bitmap {
        try Context.draw(region, of: grid) { context in
            let painter = CairoPainter(
                context: context, renderer: self, target: .pixels(region), grid: grid, visible: grid.points(of: region))
            try painter.paint(commands)
        }
    }

    /// A bitmap that holds at least `region` of `raster`, and where it lies; nil when there is no ink there.
    func bitmap(of raster: Raster, covering region: PixelRect) throws -> (bitmap: Bitmap, place: PixelRect)? {
        let place: PixelRect = region.intersection(raster.box)
        guard place.area <= 64 << 20 else {
            throw DrawingError("a very large element is squeezed too far by its transform to be drawn")
        }
        let tiles: [PixelRect] = raster.tiles(in: place)
        guard tiles.count > 1 else { return try tiles.first.map { (try bitmap(of: raster, tile: $0), $0) } }
        var joined = Bitmap(width: place.width, height: place.height)
        for tile in tiles { joined.copy(try bitmap(of: raster, tile: tile), x: tile.x - place.x, y: tile.y - place.y) }
        return (joined, place)
    }
}
