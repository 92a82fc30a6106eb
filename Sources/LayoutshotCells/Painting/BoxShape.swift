import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// What is drawn under and over a node's content: its shadow, background and border.
struct BoxShape {
    let style: NodeStyle
    let box: CGRect
    let isMirrored: Bool
    let grid: PixelGrid

    func wrap(_ content: [Command], clips: Bool) -> [Command] {
        guard !box.isEmpty else { return clips ? [] : content }
        let shape: RoundedBox = shape
        let paint: Paint? = style.background.flatMap { fill in
            fill.colors.contains { $0.alpha > 0 } ? Paint(gradient: fill.colors, angle: fill.angle, in: box) : nil
        }
        let border: [Command] =
            style.border.map { shape.border(width: $0.width, color: $0.color ?? .clear, on: grid) } ?? []
        let material: [Command] = style.material.map { [$0.kind.command(in: shape.outline(), isDark: $0.isDark)] } ?? []
        return material + shadow() + shape.filled(with: paint, under: content, clips: clips) + border
    }

    private var shape: RoundedBox {
        let corners: Template.Corners = style.corners
        let clockwise: [CGFloat] =
            isMirrored
            ? [corners.topTrailing, corners.topLeading, corners.bottomLeading, corners.bottomTrailing]
            : [corners.topLeading, corners.topTrailing, corners.bottomTrailing, corners.bottomLeading]
        return RoundedBox(box, radii: clockwise, curve: style.curve)
    }

    /// As in CSS, a shadow does not show through its own node.
    private func shadow() -> [Command] {
        guard let shadow = style.shadow, shadow.color.alpha > 0 else { return [] }
        let cast: Command = .shadow(
            of: shape.outline(), color: shadow.color, offset: shadow.offset, blur: shadow.radius)
        if style.background?.colors.allSatisfy({ $0.alpha == 1 }) == true { return [cast] }
        let reach: CGRect = Command.bounds(of: [cast]).union(box).insetBy(dx: -1, dy: -1)
        return [.group([cast], clip: Path(rectangle: reach).cutting(shape.outline()), opacity: 1)]
    }
}
