import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// Plays a drawing's commands into a Cairo context, whose units are the drawing's points.
struct CairoPainter {
    enum Target {
        /// A bitmap that holds this region of the grid.
        case pixels(PixelRect)
        case document(EmbeddedPictures)
    }

    let context: Context
    let renderer: Renderer
    let target: Target
    /// The pixels that are drawn, or in a document those of its pictures.
    let grid: RasterGrid
    /// All that can be seen, in points.
    let visible: CGRect

    func paint(_ commands: [Command]) throws {
        for command in commands where command.bounds.intersects(visible) { try paint(command) }
    }

    func confine(_ path: Path) -> Path {
        path.confined(to: visible, margin: grid.safeMargin)
    }

    private func paint(_ command: Command) throws {
        switch command {
        case .fill(let path, let paint): fill(path, with: paint)
        case .stroke(let path, let paint, let width): stroke(path, with: paint, width: width)
        case .shadow(let path, let color, let blur): try paintShadow(Shadow(path: path, color: color, blur: blur))
        case .text(let text, let color, let box): try paintText(text, color: color, in: box)
        case .image(let name, let box): try paintImage(name, in: box)
        case .group(let commands, let clip, let opacity):
            guard opacity > 0 else { return }
            try context.saving {
                // Cairo sizes the surface of a group by the clip.
                let box: PixelRect = grid.pixels(around: command.bounds.intersection(visible))
                context.clip(to: Path(rectangle: grid.points(of: box)))
                try context.fading(to: opacity) { try paint(commands, inside: clip) }
            }
        }
    }

    private func paint(_ commands: [Command], inside clip: Path?) throws {
        guard let clip else { return try paint(commands) }
        if case .document = target {
            context.clip(to: confine(clip))
            return try paint(commands)
        }
        // Clipping each command in turn would let those below show along the edge.
        try context.setSource { try paint(commands) }
        context.fill(confine(clip))
    }
}
