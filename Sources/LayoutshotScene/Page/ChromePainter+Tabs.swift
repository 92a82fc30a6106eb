import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension ChromePainter {
    /// A floating capsule from iOS 26 on, and before that a bar from edge to edge.
    func tabBar() throws -> [Command] {
        let top: CGFloat = bars.tabArea.minY
        guard scene.os == .v26 else {
            let row: CGRect = CGRect(x: 0, y: top, width: width, height: bars.tabHeight).shrunk(
                by: bars.deviceArea.only(.horizontal))
            return try edgeToEdgeBar(bars.tabArea, lineAt: top, color: chrome.tabBarColor)
                + tabs(in: row, idle: chrome.idleTabColor ?? theme[.systemGray])
        }
        let length: CGFloat = grid.round(
            max(0, min(width - 42, CGFloat(chrome.tabs.count) * (bars.hasInlineTabs ? 132 : 94))))
        let capsule = CGRect(
            x: grid.round((width - length) / 2), y: top, width: length, height: bars.floatingTabHeight)
        let row: CGRect = capsule.insetBy(dx: min(4, length / 2), dy: 4)
        let selection: Command = .fill(
            Path(rounded: slot(chrome.selectedTab, in: row), radius: row.height),
            .solid(theme[.label].faded(to: isDark ? 0.12 : 0.065)))
        let backing: [Command] = bottomFade() + glass(capsule) + [selection]
        return try backing + tabs(in: row, idle: theme[.label].faded(to: 0.88))
    }

    private func slot(_ index: Int, in row: CGRect) -> CGRect {
        let share: CGFloat = row.width / CGFloat(chrome.tabs.count)
        let place: Int = isMirrored ? chrome.tabs.count - 1 - index : index
        return CGRect(x: row.minX + share * CGFloat(place), y: row.minY, width: share, height: row.height)
    }

    private func tabs(in row: CGRect, idle: RGBA) throws -> [Command] {
        try chrome.tabs.enumerated().flatMap { index, tab in
            let color: RGBA = try index == chrome.selectedTab ? theme.resolve(chrome.tintColor) ?? idle : idle
            return try button(tab, color: color, in: slot(index, in: row)) + badge(of: tab, in: slot(index, in: row))
        }
    }

    /// Draws the tab's picture or symbol in a box; nil when it has neither.
    private func icon(of tab: Chrome.Tab, color: RGBA) throws -> ((CGRect) -> [Command])? {
        if let picture = tab.picture { return { commands(of: picture, color: color, in: $0) } }
        guard let name = tab.symbol else { return nil }
        let image = SymbolImage(
            try measurements.symbol(named: name, span: tab.span), size: 22, weight: 500, color: color)
        return { image.commands(in: $0, isMirrored: isMirrored) }
    }

    private func badge(of tab: Chrome.Tab, in slot: CGRect) throws -> [Command] {
        guard let text = tab.badge else { return [] }
        let words: CGFloat = try measurements.measure(TextBlock(line: text, size: 13), width: .infinity, span: nil).size
            .width
        let length: CGFloat = max(18, min(words + 10, slot.width))
        var box = CGRect(
            x: isMirrored ? slot.midX - 6 - length : slot.midX + 6, y: slot.minY + 2, width: length, height: 18)
        if bars.hasInlineTabs, !tab.title.isEmpty {
            let (icon, caption): (CGRect, CGRect) = try inlineFrames(of: tab, in: slot)
            if tab.picture != nil || tab.symbol != nil {
                // It ends where the title starts, so a long one grows over the symbol.
                box.origin = CGPoint(x: isMirrored ? caption.maxX : caption.minX - length, y: icon.minY - 7)
            } else {
                let reach: CGFloat = caption.width / 2
                box.origin.x = isMirrored ? slot.midX - reach - length : slot.midX + reach
            }
        }
        box = grid.round(box)
        return [
            .fill(Path(rounded: box, radius: 9), .solid(theme[.systemRed])),
            try label(text, size: 13, weight: 400, color: .white, in: box),
        ]
    }

    private func button(_ tab: Chrome.Tab, color: RGBA, in slot: CGRect) throws -> [Command] {
        guard let image = try icon(of: tab, color: color) else {
            return [try label(tab.title, size: 14, weight: 600, color: color, in: slot)]
        }
        if tab.title.isEmpty { return image(slot) }
        guard bars.hasInlineTabs else {
            let icon = CGRect(x: slot.minX, y: slot.midY - 20, width: slot.width, height: 26)
            let caption = CGRect(x: slot.minX, y: slot.midY + 8, width: slot.width, height: 12)
            return image(icon) + [
                try label(tab.title, size: 10, weight: 600, color: color, in: caption)
            ]
        }
        let (icon, caption): (CGRect, CGRect) = try inlineFrames(of: tab, in: slot)
        return image(icon) + [try label(tab.title, size: 14, weight: 600, color: color, in: caption)]
    }

    /// Where a tab's symbol and title go when they stand side by side.
    private func inlineFrames(of tab: Chrome.Tab, in slot: CGRect) throws -> (icon: CGRect, caption: CGRect) {
        let block = TextBlock(line: tab.title, size: 14, weight: 600)
        let length: CGFloat = min(
            try measurements.measure(block, width: .infinity, span: tab.span).size.width + 2, max(0, slot.width - 32))
        let start: CGFloat = slot.midX - (length + 28) / 2
        let icon = CGRect(x: isMirrored ? start + length + 6 : start, y: slot.midY - 11, width: 22, height: 22)
        let caption = CGRect(
            x: isMirrored ? start : start + 28, y: slot.minY, width: length, height: slot.height)
        return (icon, caption)
    }
}
