import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// The navigation bar's buttons and its search field. From iOS 26 on, buttons lie on capsules of glass.
extension ChromePainter {
    /// A button and the stretch of the bar that it takes, measured inward from its own edge of the screen.
    private struct PlacedButton {
        let button: BarButton
        let start: CGFloat
        let length: CGFloat
        /// Whether it shares the capsule of the one before.
        let isJoined: Bool
    }

    private var hasGlass: Bool { scene.os == .v26 }

    var hasButtons: Bool {
        chrome.back != nil || !(chrome.leadingButtons + chrome.trailingButtons).isEmpty
            || !(navigation.leading + navigation.trailing).isEmpty
    }

    func buttons() throws -> [Command] {
        try [true, false].flatMap { isLeading -> [Command] in
            let row: [PlacedButton] = try place(isLeading: isLeading)
            var commands: [Command] = []
            for (index, placed) in row.enumerated() {
                if hasGlass, !placed.isJoined {
                    let last: PlacedButton = row[(index + 1)...].prefix(while: \.isJoined).last ?? placed
                    let box: CGRect = slot(from: placed.start, to: last.start + last.length, isLeading: isLeading)
                    commands += glass(box, color: placed.button.isProminent ? tint(of: placed.button) : nil)
                }
                let box: CGRect = slot(from: placed.start, to: placed.start + placed.length, isLeading: isLeading)
                commands += try face(of: placed.button, in: box)
            }
            return commands
        }
    }

    /// The part of the title area between the buttons.
    func roomForTitle() throws -> CGRect {
        let taken: [CGFloat] = try [!isMirrored, isMirrored].map { isLeading in
            try place(isLeading: isLeading).last.map { $0.start + $0.length + 8 } ?? margin(isLeading: isLeading)
        }
        return CGRect(
            x: taken[0], y: bars.titleArea.minY, width: max(0, width - taken[0] - taken[1]),
            height: bars.titleArea.height)
    }

    func searchField() throws -> [Command] {
        let height: CGFloat = hasGlass ? 44 : 36
        let band = CGRect(x: 0, y: bars.largeTitleBottom + 1, width: width, height: height)
        let field: CGRect = band.shrunk(by: sideMargins)
        let color: RGBA = theme[.secondaryLabel]
        let icon = CGRect(x: isMirrored ? field.maxX - 32 : field.minX + 10, y: field.minY, width: 22, height: height)
        let words: CGRect = field.insetBy(dx: min(36, field.width / 2), dy: 0)
        return [.fill(Path(rounded: field, radius: hasGlass ? height : 10), .solid(theme[.tertiarySystemFill]))]
            + SymbolImage(try measurements.symbol(named: "magnifyingglass", span: nil), size: 17, color: color)
            .commands(in: icon)
            + [
                try label(
                    navigation.searchText ?? "", size: 17, weight: 400, color: color, in: words,
                    alignment: isMirrored ? .right : .left)
            ]
    }

    /// `picture`, centred in `box`.
    func commands(of picture: BarPicture, color: RGBA, in box: CGRect) -> [Command] {
        let corner: CGPoint = grid.round(
            CGPoint(x: box.midX - picture.size.width / 2, y: box.midY - picture.size.height / 2))
        let ink: [Command] = picture.drawing.commands.moved(by: corner)
        return picture.isTemplate && !ink.isEmpty ? [.tinted(ink, color)] : ink
    }

    /// From the edge of the screen inward.
    private func barButtons(isLeading: Bool) throws -> [BarButton] {
        let tint: RGBA? = try theme.resolve(chrome.tintColor)
        let described: [Chrome.Button] = isLeading ? chrome.leadingButtons : chrome.trailingButtons.reversed()
        let own: [BarButton] = described.map { described in
            // On glass, only a prominent button is tinted.
            var button = BarButton(
                described.symbol.map(BarButton.Content.symbol) ?? .title(described.title),
                tint: hasGlass && !described.isProminent ? nil : tint)
            button.isProminent = described.isProminent
            return button
        }
        guard isLeading else { return navigation.trailing + own }
        return (chrome.back.map { [BarButton(.back($0), tint: hasGlass ? nil : tint)] } ?? []) + navigation.leading
            + own
    }

    private func symbol(named name: String, color: RGBA) throws -> SymbolImage {
        SymbolImage(try measurements.symbol(named: name, span: chrome.span), size: 20, weight: 500, color: color)
    }

    private func place(isLeading: Bool) throws -> [PlacedButton] {
        var position: CGFloat = margin(isLeading: isLeading)
        var row: [PlacedButton] = []
        var canJoin: Bool = false
        for button in try barButtons(isLeading: isLeading) {
            var isPlainPicture: Bool = false
            let length: CGFloat
            switch button.content {
            case .space(let space):
                position += space
                canJoin = false
                continue
            case .title(let text): length = try textWidth(text, weight: weight(of: button)) + (hasGlass ? 32 : 0)
            case .picture(let picture):
                length = hasGlass ? max(44, picture.size.width + 16) : picture.size.width
                isPlainPicture = !button.isProminent
            case .symbol(let name):
                let own: CGFloat = try symbol(named: name, color: .clear).size(width: nil, height: nil, on: grid).width
                length = hasGlass ? max(44, own + 16) : own
                isPlainPicture = !button.isProminent
            case .back(let text):
                length = try hasGlass ? 44 : 17 + textWidth(text, weight: 400)
                position -= hasGlass ? 0 : 8
            }
            let isJoined: Bool = hasGlass && canJoin && isPlainPicture
            if !row.isEmpty { position += isJoined ? 4 : hasGlass ? 12 : 16 }
            row.append(PlacedButton(button: button, start: position, length: length, isJoined: isJoined))
            position += length
            canJoin = isPlainPicture
        }
        return row
    }

    private func margin(isLeading: Bool) -> CGFloat {
        isLeading != isMirrored ? sideMargins.leading : sideMargins.trailing
    }

    private func slot(from start: CGFloat, to end: CGFloat, isLeading: Bool) -> CGRect {
        let x: CGFloat = isLeading != isMirrored ? start : width - end
        return grid.round(CGRect(x: x, y: bars.titleArea.minY, width: end - start, height: bars.titleArea.height))
    }

    private func face(of button: BarButton, in box: CGRect) throws -> [Command] {
        let active: RGBA = !hasGlass ? tint(of: button) : button.isProminent ? .white : button.tint ?? theme[.label]
        let color: RGBA = button.isEnabled ? active : theme[.tertiaryLabel]
        switch button.content {
        case .space: return []
        case .picture(let picture): return commands(of: picture, color: color, in: box)
        case .symbol(let name): return try symbol(named: name, color: color).commands(in: box, isMirrored: isMirrored)
        case .title(let text):
            return [try label(text, size: 17, weight: weight(of: button), color: color, in: box.insetBy(dx: -1, dy: 0))]
        case .back(let text):
            let chevron = SymbolImage(
                try measurements.symbol(named: "chevron.backward", span: nil), size: 21, weight: 600, color: color)
            guard !hasGlass else { return chevron.commands(in: box, isMirrored: isMirrored) }
            let icon = CGRect(
                x: (isMirrored ? box.maxX - 6 : box.minX + 6) - 13, y: box.minY, width: 26, height: box.height)
            let words = CGRect(
                x: box.minX + (isMirrored ? -1 : 16), y: box.minY, width: box.width - 15, height: box.height)
            return try chevron.commands(in: icon, isMirrored: isMirrored)
                + [label(text, size: 17, weight: 400, color: color, in: words)]
        }
    }

    private func tint(of button: BarButton) -> RGBA { button.tint ?? theme[.systemBlue] }
    private func weight(of button: BarButton) -> Int { button.isProminent ? 600 : hasGlass ? 500 : 400 }

    private func textWidth(_ text: String, weight: Int) throws -> CGFloat {
        let block = TextBlock(line: text, size: 17, weight: weight)
        return min(width / 2, grid.ceil(try measurements.measure(block, width: .infinity, span: nil).size.width))
    }
}
