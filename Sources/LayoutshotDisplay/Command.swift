import Foundation

/// One step of a drawing. Lengths are points.
package enum Command: Hashable, Sendable {
    case fill(Path, Paint)
    /// A line centred on the path, with round caps and joins.
    case stroke(Path, Paint, width: CGFloat)
    /// A line centred on the path, in any style.
    case line(Path, Paint, LineStyle)
    /// The filled path, blurred. `blur` is CSS's radius: twice the standard deviation.
    case shadow(Path, RGBA, blur: CGFloat)
    /// Text that wraps and aligns within the box's width. Its first line starts at the top of the box.
    case text(TextBlock, RGBA, in: CGRect)
    /// The whole upright image, stretched to the box. Cropping is a clip around it.
    case image(ImageName, in: CGRect)
    /// Commands that are clipped and faded together.
    case group([Command], clip: Path?, opacity: Double)
    /// Commands in coordinates of their own, which the map leads from. It may have perspective.
    case transformed([Command], Projection)
    /// Commands that show only as far as those of the mask are opaque.
    case masked([Command], by: [Command])
    /// Commands that are blurred together. With a box, only what is in it is blurred, and its edges stay sharp.
    case blurred([Command], blur: CGFloat, within: CGRect? = nil)
    /// Whatever lies behind the box, blurred. `DisplayList` turns it into `blurred`, so back ends skip it.
    case backdrop(CGRect, blur: CGFloat)
    /// A whole drawing with its origin at a point. It stands only in the blur of a backdrop, where a back end may shift
    /// one raster of it by parts of a pixel, and need not draw it again for every frame.
    case placed(Drawing, at: CGPoint)

    /// A box that holds all ink of `commands`.
    package static func bounds(of commands: [Command]) -> CGRect {
        commands.reduce(CGRect.null) { $0.union($1.bounds) }
    }

    private static func bounds(of commands: [Command], under map: Projection) -> CGRect {
        let box: CGRect = bounds(of: commands)
        guard !box.isNull, let map = map.drawable else { return .null }
        return map.isAffine ? map.bounds(of: box) : map.boundsInFront(of: box)
    }

    /// A box that holds all ink of this command; null when its numbers are too wild to draw.
    package var bounds: CGRect { uncheckedBounds.orNullIfWild }

    private var uncheckedBounds: CGRect {
        switch self {
        case .fill(let path, _): path.bounds
        case .stroke(let path, _, let width): path.bounds.insetBy(dx: -width / 2, dy: -width / 2)
        case .line(let path, _, let style): path.bounds.insetBy(dx: -style.reach, dy: -style.reach)
        // Three standard deviations hold all but a third of a level.
        case .shadow(let path, _, let blur): path.bounds.insetBy(dx: -1.5 * max(0, blur), dy: -1.5 * max(0, blur))
        case .text(let text, _, let box): text.inkBounds(in: box)
        case .image(_, let box): box
        case .group(let commands, let clip, _):
            clip.map { $0.bounds.intersection(Self.bounds(of: commands)) } ?? Self.bounds(of: commands)
        case .transformed(let commands, let map): Self.bounds(of: commands, under: map)
        case .masked(let commands, let mask): Self.bounds(of: commands).intersection(Self.bounds(of: mask))
        case .blurred(let commands, let blur, let box):
            box ?? Self.bounds(of: commands).insetBy(dx: -1.5 * max(0, blur), dy: -1.5 * max(0, blur))
        case .backdrop(let box, _): box
        case .placed(let drawing, let origin): drawing.bounds.offsetBy(dx: origin.x, dy: origin.y)
        }
    }
}
