import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension ActionPainter {
    /// How wide each action is beside a row that is fully swiped. Together they leave a fifth of the row in view.
    package func widths(ofSwipeActions faces: [ActionFace], beside row: CGSize) throws -> [CGFloat] {
        let wanted: [CGFloat] = try faces.map { face in
            guard let title = title(of: face, height: row.height) else { return 74 }
            return max(74, try width(of: title, span: face.span) + (face.icon == nil ? 32 : 16))
        }
        let fit: CGFloat = min(1, 0.8 * row.width / wanted.reduce(0, +))
        return wanted.map { ($0 * fit).rounded(.down) }
    }

    /// One action in `box`. While that is narrower than `width`, iOS 26 shrinks it and earlier systems cut it off.
    package func commands(ofSwipeAction face: ActionFace, in box: CGRect, width: CGFloat, isPressed: Bool) throws
        -> [Command]
    {
        guard box.width > 0, width > 0 else { return [] }
        let own: RGBA =
            try face.color.flatMap { try theme.resolve($0) } ?? theme[face.isDestructive ? .systemRed : .systemGray]
        let color: RGBA = isPressed ? own.mixed(with: .black, 0.25) : own
        let whole = CGRect(x: -width / 2, y: -box.height / 2, width: width, height: box.height)
        let middle = Projection(tx: laidOut.grid.round(box.midX), ty: laidOut.grid.round(box.midY))
        let content: [Command] = try content(of: face, in: whole, color: color)
        guard !hasGlass else {
            return content.transformed(by: Projection(Transform.scale(min(1, box.width / width))).then(middle))
        }
        let outline = Path(rectangle: laidOut.grid.round(box))
        return [.fill(outline, .solid(color)), .group(content.transformed(by: middle), clip: outline, opacity: 1)]
    }

    /// Nil when a low row has room for the icon only.
    private func title(of face: ActionFace, height: CGFloat) -> TextBlock? {
        guard !face.title.isEmpty, face.icon == nil || height >= 64 else { return nil }
        return line(face.title, style: face.icon == nil ? .subheadline : .footnote, weight: 500, alignment: .center)
    }

    private func content(of face: ActionFace, in box: CGRect, color: RGBA) throws -> [Command] {
        let title: TextBlock? = title(of: face, height: box.height)
        let caption: CGFloat = face.icon == nil ? 0 : title.map { $0.lineHeight + 2 } ?? 0
        let height: CGFloat = max(1, min(hasGlass || face.icon == nil ? 44 : 28, box.height - caption - 8))
        let button = CGRect(
            x: box.minX + 5, y: -(height + caption) / 2, width: max(0, box.width - 10), height: height)
        var commands: [Command] = hasGlass ? [.fill(Path(rounded: button, radius: height), .solid(color))] : []
        if let icon = face.icon {
            commands += try self.commands(of: icon, size: 19, color: .white, in: button, span: face.span)
        }
        guard let title else { return commands }
        let below = CGRect(x: button.minX, y: button.maxY + 2, width: button.width, height: title.lineHeight)
        let ink: RGBA = hasGlass && face.icon != nil ? theme[.secondaryLabel] : .white
        return commands + [title.command(ink, centeredIn: face.icon == nil ? button : below, on: laidOut.grid)]
    }
}
