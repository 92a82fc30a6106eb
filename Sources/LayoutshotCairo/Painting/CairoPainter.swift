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
        case .stroke(let path, let paint, let width): stroke(path, with: paint, style: LineStyle(round: width))
        case .line(let path, let paint, let style): stroke(path, with: paint, style: style)
        case .shadow(let path, let color, let blur):
            try paintBlur(Blur(commands: [.fill(path, .solid(color))], radius: blur, box: nil))
        case .blurred(let commands, let blur, let box): try paintBlur(Blur(commands: commands, radius: blur, box: box))
        case .backdrop: break
        case .placed(let drawing, let origin): try paint(drawing, at: origin)
        case .transformed(let commands, let map): try paint(commands, under: map)
        case .text(let text, let color, let box): try paintText(text, color: color, in: box)
        case .image(let name, let box): try paintImage(name, in: box)
        case .group(let commands, let clip, let opacity):
            guard opacity > 0 else { return }
            try confining(to: command) { try context.fading(to: opacity) { try paint(commands, inside: clip) } }
        case .masked(let commands, let mask):
            try confining(to: command) { try context.draw({ try paint(commands) }, maskedBy: { try paint(mask) }) }
        }
    }

    /// Cairo sizes the surface of a group by the clip.
    private func confining(to command: Command, _ body: () throws -> Void) rethrows {
        try context.saving {
            let box: PixelRect = grid.pixels(around: command.bounds.intersection(visible))
            context.clip(to: Path(rectangle: grid.points(of: box)))
            try body()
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
