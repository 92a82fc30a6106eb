import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// A rectangle with corners: the shape of a template's node and of a view's layer.
package struct RoundedBox {
    package let box: CGRect
    /// In points, clockwise from the top left.
    package let radii: [CGFloat]
    let curve: Template.CornerCurve

    package init(_ box: CGRect, radii: [CGFloat], curve: Template.CornerCurve) {
        self.box = box
        self.radii = radii
        self.curve = curve
    }

    package func outline(inset: CGFloat = 0) -> Path {
        Path(rounded: box.insetBy(dx: inset, dy: inset), radii: radii.map { $0 - inset }, curve: curve)
    }

    /// The background, then `content`.
    package func filled(with paint: Paint?, under content: [Command], clips: Bool) -> [Command] {
        guard !box.isEmpty else { return clips ? [] : content }
        guard clips, !content.isEmpty else { return (paint.map { [.fill(outline(), $0)] } ?? []) + content }
        // Clipped together, the background leaves no fringe around a picture that covers it.
        let background: [Command] = paint.map { [.fill(Path(rectangle: box), $0)] } ?? []
        return [.group(background + content, clip: outline(), opacity: 1)]
    }

    /// A line inside the edge, a whole number of pixels wide.
    package func border(width asked: CGFloat, color: RGBA, on grid: PixelGrid) -> [Command] {
        guard asked > 0, color.alpha > 0, !box.isEmpty else { return [] }
        let width: CGFloat = max(grid.round(asked), grid.pixel)
        let isSolid: Bool = 2 * width >= min(box.width, box.height)
        return [.fill(isSolid ? outline() : outline().cutting(outline(inset: width)), .solid(color))]
    }
}
