import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension ActionPainter {
    /// The share of the screen's height that a menu may take, which leaves room for its cell.
    private static let tallestMenu: CGFloat = 0.75

    /// - Parameter pressed: The line that a finger is on.
    package func menu(titled title: String, of faces: [ActionFace], pressed: Int? = nil) throws -> MenuPicture {
        let body: CGFloat = line("", style: .body).font.size
        let width: CGFloat = min(max(250, 250 * body / 23), menuArea.width).rounded(.down)
        let padding: CGFloat = hasGlass ? 10 : 0
        var content: [Command] = []
        var y: CGFloat = padding
        if !title.isEmpty {
            let heading: TextBlock = line(title, style: .footnote)
            let box = CGRect(x: 0, y: y, width: width, height: heading.lineHeight + 16)
            content.append(
                heading.command(
                    theme[.secondaryLabel], centeredIn: box.insetBy(dx: sideMargin, dy: 0), on: laidOut.grid))
            y = box.maxY
        }
        var rows: [CGRect] = []
        for (index, face) in faces.enumerated() {
            if y > padding { content += divider(at: &y, width: width, isWide: face.startsGroup && index > 0) }
            let height: CGFloat = body + 27 + (face.subtitle.map { line($0, style: .footnote).lineHeight } ?? 0)
            let row = CGRect(x: 0, y: y, width: width, height: height)
            if index == pressed {
                let shape = Path(rounded: row.insetBy(dx: padding, dy: 0), radius: hasGlass ? height : 0)
                content.append(.fill(shape, .solid(theme[.systemFill])))
            }
            content += try commands(of: face, among: faces, in: row, size: body)
            rows.append(row)
            y = row.maxY
        }
        let size = CGSize(width: width, height: min(y + padding, (menuArea.height * Self.tallestMenu).rounded(.down)))
        return MenuPicture(drawing: Drawing(platter(of: size, around: content)), size: size, rows: rows)
    }

    private var sideMargin: CGFloat { hasGlass ? 24 : 16 }

    private func platter(of size: CGSize, around content: [Command]) -> [Command] {
        let outline = Path(rounded: CGRect(origin: .zero, size: size), radius: hasGlass ? 32 : 13)
        let isDark: Bool = theme.appearance == .dark
        let shadow: Command = .shadow(
            of: outline, color: RGBA.black.faded(to: 0.16), offset: CGPoint(x: 0, y: 8), blur: 32)
        // The shadow comes second and keeps outside, so that the blur does not take it in.
        return [
            Material.thick.command(in: outline, isDark: isDark),
            .group([shadow], clip: Path(rectangle: shadow.bounds).cutting(outline), opacity: 1),
            .group(content, clip: outline, opacity: 1),
        ]
    }

    /// iOS 26 has a line between groups only. Before it, rows have a line and groups a band.
    private func divider(at y: inout CGFloat, width: CGFloat, isWide: Bool) -> [Command] {
        var box = CGRect(x: 0, y: y, width: width, height: laidOut.grid.pixel)
        if hasGlass {
            guard isWide else { return [] }
            box = CGRect(x: sideMargin, y: y + 8, width: max(0, width - 2 * sideMargin), height: 1)
            y += 17
        } else if isWide {
            box.size.height = 8
            y += 8
        }
        return [.fill(Path(rectangle: box), .solid(theme[isWide && !hasGlass ? .tertiarySystemFill : .separator]))]
    }

    /// From the leading edge: the tick, the icon on iOS 26, the words, and the chevron or an earlier system's icon.
    private func commands(of face: ActionFace, among faces: [ActionFace], in row: CGRect, size: CGFloat) throws
        -> [Command]
    {
        let color: RGBA = theme[!face.isEnabled ? .tertiaryLabel : face.isDestructive ? .systemRed : .label]
        var room: CGRect = row.insetBy(dx: min(sideMargin, row.width / 4), dy: 0)
        var commands: [Command] = []
        func place(_ icon: ActionFace.Icon?, size: CGFloat, isLeading: Bool) throws {
            let length: CGFloat = min(size * 2, room.width)
            let parts: (slice: CGRect, remainder: CGRect) = room.divided(
                atDistance: length, from: isLeading != isMirrored ? .minXEdge : .maxXEdge)
            let box: CGRect = parts.slice.divided(
                atDistance: length * 0.7, from: isLeading != isMirrored ? .minXEdge : .maxXEdge
            ).slice
            room = parts.remainder
            guard let icon else { return }
            commands += try self.commands(of: icon, size: size, color: color, in: box, span: face.span)
        }
        if faces.contains(where: \.isChecked) {
            try place(face.isChecked ? .symbol("checkmark") : nil, size: size * 0.75, isLeading: true)
        }
        if face.opensSubmenu { try place(.symbol("chevron.forward"), size: size * 0.75, isLeading: false) }
        if hasGlass ? faces.contains(where: { $0.icon != nil }) : face.icon != nil {
            try place(face.icon, size: size, isLeading: hasGlass)
        }
        let title: TextBlock = line(face.title, style: .body)
        _ = try width(of: title, span: face.span)
        if let subtitle = face.subtitle.map({ line($0, style: .footnote) }) {
            let below: CGRect = room.offsetBy(dx: 0, dy: title.lineHeight / 2)
            commands.append(subtitle.command(theme[.secondaryLabel], centeredIn: below, on: laidOut.grid))
            room.origin.y -= subtitle.lineHeight / 2
        }
        return commands + [title.command(color, centeredIn: room, on: laidOut.grid)]
    }
}
