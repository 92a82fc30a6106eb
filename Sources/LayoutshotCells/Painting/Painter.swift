import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// The box and the lines of one text as it was drawn, for lint.
package struct TextReport: Hashable, Sendable {
    package var string: String
    /// Its lines' box in the element, as drawn.
    package var frame: CGRect
    package var lineCount: Int
    /// Whether it ends in an ellipsis.
    package var isTruncated: Bool
    /// Whether it was given fewer lines than its `lines` allows, for want of height.
    package var lostLines: Bool
    package var problem: FontProblem?
    /// The node that shows it.
    package var span: SourceSpan?
}

/// Turns one element's nodes into commands, mirrored for right to left and with edges on pixels.
struct Painter {
    let fitter: Fitter
    /// The element's size.
    let size: CGSize
    /// Its size between the pixels that its edges fall on, which differs only in a picture at another scale.
    let snappedSize: CGSize
    /// The picture's pixels.
    let grid: PixelGrid
    let isMirrored: Bool
    private(set) var texts: [TextReport] = []

    init(fitter: Fitter, size: CGSize, snappedSize: CGSize, grid: PixelGrid, isMirrored: Bool) {
        self.fitter = fitter
        self.size = size
        self.snappedSize = snappedSize
        self.grid = grid
        self.isMirrored = isMirrored
    }

    /// - Parameters:
    ///   - node: What to draw.
    ///   - frame: Left to right in the element, and not yet snapped.
    ///   - inside: Further content, as a list's row has its template.
    mutating func paint(_ node: TemplateNode, in frame: CGRect, around inside: [Command] = []) throws -> [Command] {
        let style: NodeStyle = node.style
        guard style.opacity > 0 else { return [] }
        let inner: CGRect = style.inner(of: frame.size).offsetBy(dx: frame.minX, dy: frame.minY)
        let box = BoxShape(style: style, box: place(frame), isMirrored: isMirrored, grid: grid)
        let commands: [Command] = box.wrap(try content(of: node, in: inner) + inside, clips: node.clipsContent)
        return displace(commands.faded(to: Double(style.opacity)), in: box.box, by: style)
    }

    /// Turns a node about its centre and moves it. Right to left, both are mirrored.
    private func displace(_ commands: [Command], in box: CGRect, by style: NodeStyle) -> [Command] {
        let side: CGFloat = isMirrored ? -1 : 1
        let shift: CGPoint = grid.round(CGPoint(x: side * style.offset.x, y: style.offset.y))
        guard style.rotation != 0 else { return commands.moved(by: shift) }
        return commands.transformed(
            by: Projection(tx: -box.midX, ty: -box.midY).then(Projection(.rotation(degrees: side * style.rotation)))
                .then(Projection(tx: box.midX + shift.x, ty: box.midY + shift.y)))
    }

    private mutating func content(of node: TemplateNode, in inner: CGRect) throws -> [Command] {
        let box: CGRect = place(inner)
        func tinted(_ picture: Command) -> Command { node.style.tint.map { .tinted([picture], $0) } ?? picture }
        switch node.content {
        case .box, .spacer:
            return []
        case .text(let text, let color):
            return text.string.isEmpty ? [] : try lines(of: text, color: color, in: inner, node: node)
        case .image(let name):
            let ratio: CGFloat = try fitter.measurements.aspectRatio(of: name, span: node.span)
            return box.isEmpty ? [] : [tinted(image(name, ratio: ratio, mode: node.style.contentMode, in: box))]
        case .art(let artwork):
            return box.isEmpty ? [] : [tinted(artwork.command(in: box))]
        case .symbol(let image):
            return image.commands(in: box, isMirrored: isMirrored)
        case .stack(let kind, let nodes):
            var commands: [Command] = []
            for (child, frame) in zip(nodes, try fitter.frames(of: nodes, in: node, kind: kind, size: inner.size)) {
                commands += try paint(child, in: frame.offsetBy(dx: inner.minX, dy: inner.minY))
            }
            return commands
        }
    }

    private mutating func lines(of asked: TextBlock, color: RGBA, in inner: CGRect, node: TemplateNode) throws
        -> [Command]
    {
        let fitted: FittedText = try fitter.measurements.fit(
            asked, in: inner.size, minimumScale: node.style.inheritedText.minimumScale, on: fitter.grid, span: node.span
        )
        let box = CGRect(x: place(inner).minX, y: inner.minY, width: inner.width, height: inner.height)
        texts.append(fitted.report(centeredIn: box, on: grid, span: node.span))
        return inner.width > 0 ? [fitted.command(color, centeredIn: box, on: grid)] : []
    }

    private func image(_ name: ImageName, ratio: CGFloat, mode: Template.ContentMode, in box: CGRect) -> Command {
        let widths: [CGFloat] = [box.width, box.height * ratio]
        let width: CGFloat = (mode == .fill ? widths.max() : widths.min()) ?? 0
        let size = CGSize(
            width: max(grid.round(width), grid.pixel), height: max(grid.round(width / ratio), grid.pixel))
        let origin = CGPoint(
            x: grid.round(box.midX - size.width / 2), y: grid.round(box.midY - size.height / 2))
        let whole: Command = .image(name, in: CGRect(origin: origin, size: size))
        let isCropped: Bool = size.width > box.width + Fitter.hair || size.height > box.height + Fitter.hair
        return isCropped ? .group([whole], clip: Path(rectangle: box), opacity: 1) : whole
    }

    /// Where a frame is drawn. Edges are snapped one by one, so neighbours still meet.
    private func place(_ frame: CGRect) -> CGRect {
        func snap(_ position: CGFloat, _ axis: Axis) -> CGFloat {
            grid.round(size[axis] > 0 ? position * snappedSize[axis] / size[axis] : position)
        }
        let left: CGFloat = snap(frame.minX, .horizontal)
        let right: CGFloat = snap(frame.maxX, .horizontal)
        let top: CGFloat = snap(frame.minY, .vertical)
        let bottom: CGFloat = snap(frame.maxY, .vertical)
        // A hairline keeps one pixel.
        return CGRect(
            x: isMirrored ? snappedSize.width - right : left, y: top,
            width: frame.width > Fitter.hair ? max(right - left, grid.pixel) : 0,
            height: frame.height > Fitter.hair ? max(bottom - top, grid.pixel) : 0)
    }
}

extension TemplateNode {
    /// A picture always keeps inside its own rounded corners.
    fileprivate var clipsContent: Bool {
        switch content {
        case .image, .art: style.clips || style.corners != 0
        default: style.clips
        }
    }
}
