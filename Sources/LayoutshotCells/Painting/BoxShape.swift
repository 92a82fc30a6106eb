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
        guard clips, !content.isEmpty else { return shadow() + background(outline()) + content + border() }
        // Clipped together, the background leaves no fringe around a picture that covers it.
        let inside: [Command] = background(Path(rectangle: box)) + content
        return shadow() + [.group(inside, clip: outline(), opacity: 1)] + border()
    }

    private func outline(inset: CGFloat = 0) -> Path {
        let corners: Template.Corners = style.corners
        let clockwise: [CGFloat] =
            isMirrored
            ? [corners.topTrailing, corners.topLeading, corners.bottomLeading, corners.bottomTrailing]
            : [corners.topLeading, corners.topTrailing, corners.bottomTrailing, corners.bottomLeading]
        return Path(rounded: box.insetBy(dx: inset, dy: inset), radii: clockwise.map { $0 - inset }, curve: style.curve)
    }

    private func background(_ shape: @autoclosure () -> Path) -> [Command] {
        guard let fill = style.background, fill.colors.contains(where: { $0.alpha > 0 }) else { return [] }
        return [.fill(shape(), Paint(gradient: fill.colors, angle: fill.angle, in: box))]
    }

    /// As in CSS, a shadow does not show through its own node.
    private func shadow() -> [Command] {
        guard let shadow = style.shadow, shadow.color.alpha > 0 else { return [] }
        let shape: Path = outline().mapped { CGPoint(x: $0.x + shadow.offset.x, y: $0.y + shadow.offset.y) }
        let cast: Command =
            shadow.radius > 0 ? .shadow(shape, shadow.color, blur: shadow.radius) : .fill(shape, .solid(shadow.color))
        if style.background?.colors.allSatisfy({ $0.alpha == 1 }) == true { return [cast] }
        let reach: CGRect = Command.bounds(of: [cast]).union(box).insetBy(dx: -1, dy: -1)
        return [.group([cast], clip: Path(rectangle: reach).cutting(outline()), opacity: 1)]
    }

    private func border() -> [Command] {
        guard let border = style.border, let color = border.color, border.width > 0, color.alpha > 0 else { return [] }
        let width: CGFloat = max(grid.round(border.width), grid.pixel)
        let isSolid: Bool = 2 * width >= min(box.width, box.height)
        return [.fill(isSolid ? outline() : outline().cutting(outline(inset: width)), .solid(color))]
    }
}
