import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout

/// Flattens a laid-out tree of views and layers to one drawing.
@MainActor
struct ViewPainter {
    private let context: PaintingContext
    private let isSkipped: (UIView) -> Bool
    /// From the root's points to the drawing's, on each axis. It is 1 unless the picture has other pixels than the device.
    private let stretch: CGSize
    /// Whether edges are moved to pixels, which they are not under a transform.
    private var snaps: Bool = true

    /// Draws `view` at its bounds. Its frame, transform and alpha are for whoever places the drawing.
    ///
    /// - Parameters:
    ///   - view: The root, already laid out.
    ///   - size: Its size with its edges moved to the picture's pixels.
    ///   - scale: The picture's pixels to a point.
    ///   - skipping: Picks descendants to leave out, with all that is in them.
    static func look(
        of view: UIView, size: CGSize, scale: CGFloat, skipping: (UIView) -> Bool = { _ in false }
    ) throws -> ElementLook {
        let context = PaintingContext(scale: scale)
        let commands: [Command] = try withoutActuallyEscaping(skipping) { skipping in
            try Self.commands(of: view.backing, size: size, in: context, skipping: skipping)
        }
        return ElementLook(drawing: Drawing(commands), texts: context.texts)
    }

    static func commands(
        of root: CALayer, size: CGSize, in context: PaintingContext,
        skipping: @escaping (UIView) -> Bool = { _ in false }
    ) throws -> [Command] {
        func ratio(_ wanted: CGFloat, _ own: CGFloat) -> CGFloat {
            own > 0 && abs(wanted - own) <= 1 ? wanted / own : 1
        }
        let own: CGSize = root.bounds.size
        let stretch = CGSize(width: ratio(size.width, own.width), height: ratio(size.height, own.height))
        let painter = ViewPainter(context: context, isSkipped: skipping, stretch: stretch)
        return try root.atEndOfAnimations { root.isHidden ? [] : try painter.body(of: root, at: .zero) }
    }

    /// A sublayer in its place.
    ///
    /// - Parameter origin: Where the zero of its superlayer's coordinates lies in the drawing, before snapping.
    private func placed(_ layer: CALayer, origin: CGPoint) throws -> [Command] {
        try layer.atEndOfAnimations {
            guard !layer.isHidden, layer.opacity > 0, layer.view.map(isSkipped) != true else { return [] }
            let map: Projection = layer.projectionToSuperlayer.then(Projection(tx: origin.x, ty: origin.y))
            let corner: CGPoint = layer.bounds.origin
            guard !map.isTranslation else {
                return try body(of: layer, at: map.apply(to: corner)).faded(to: Double(layer.opacity))
            }
            guard map.drawable != nil, layer.isDoubleSided || !layer.facesAway else { return [] }
            let whole: Projection = Projection(tx: corner.x, ty: corner.y).then(map)
            let firstText: Int = context.texts.count
            let inside = ViewPainter(
                context: context, isSkipped: isSkipped, stretch: CGSize(width: 1, height: 1), snaps: false)
            let commands: [Command] = try inside.body(of: layer, at: .zero)
            context.mapTexts(from: firstText, by: whole)
            return commands.faded(to: Double(layer.opacity)).transformed(by: whole)
        }
    }

    /// A layer with its top left corner at `corner`: shadow, background, content, sublayers and border, under its mask.
    private func body(of layer: CALayer, at corner: CGPoint) throws -> [Command] {
        let bounds: CGRect = layer.bounds
        guard (corner.x + corner.y + bounds.origin.x + bounds.origin.y + bounds.width + bounds.height).isFinite else {
            Host.current.warn(
                .invalidLayout, "\(layer.debugName) has a frame that is not a number, and is not drawn",
                hint: "look for a division by zero; UIKit raises an exception for it")
            return []
        }
        let box: CGRect = snapped(CGRect(origin: corner, size: bounds.size))
        let shift = CGPoint(x: box.minX - bounds.minX, y: box.minY - bounds.minY)
        let origin = CGPoint(x: corner.x - bounds.minX, y: corner.y - bounds.minY)
        let shape: RoundedBox = layer.shape(in: box)

        let firstText: Int = context.texts.count
        var inside: [Command] = try layer.ownContent(in: context, radii: shape.radii).moved(by: shift)
        context.mapTexts(from: firstText, by: Projection(tx: shift.x, ty: shift.y))
        for sublayer in layer.sublayersByDepth { inside += try placed(sublayer, origin: origin) }

        if let view = layer.view as? UIVisualEffectView, let vibrancy = view.effect as? UIVibrancyEffect,
            !inside.isEmpty
        {
            inside = [.tinted(inside, vibrancy.color(for: view.traitCollection.traits))]
        }
        var commands: [Command] = shape.filled(with: layer.backgroundPaint, under: inside, clips: layer.masksToBounds)
        commands += shape.border(
            width: layer.borderWidth, color: layer.borderColor?.value ?? .clear, on: PixelGrid(scale: context.scale))
        commands = layer.shadow(under: commands, shift: shift, shape: shape) + commands
        guard let mask = layer.mask, !commands.isEmpty else { return commands }
        let textCount: Int = context.texts.count
        defer { context.texts.removeSubrange(textCount...) }
        return [.masked(commands, by: try placed(mask, origin: origin))]
    }

    /// Edges are moved one by one, so neighbours still meet. A hairline keeps one pixel.
    private func snapped(_ box: CGRect) -> CGRect {
        guard snaps else { return box }
        let grid = PixelGrid(scale: context.scale)
        let left: CGFloat = grid.round(box.minX * stretch.width)
        let top: CGFloat = grid.round(box.minY * stretch.height)
        return CGRect(
            x: left, y: top, width: box.width > 1e-6 ? max(grid.round(box.maxX * stretch.width) - left, grid.pixel) : 0,
            height: box.height > 1e-6 ? max(grid.round(box.maxY * stretch.height) - top, grid.pixel) : 0)
    }
}
