import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// Draws the system's bars, in the screen's coordinates.
struct ChromePainter {
    let chrome: Chrome
    let scene: Scene
    let bars: Bars
    let measurements: MeasurementCache
    let grid: PixelGrid
    /// The page's colour at the edge that is being drawn.
    let ground: RGBA
    /// Dark over a dark background, whatever the appearance, so that the bars can be read.
    private(set) var theme: Theme

    init(chrome: Chrome, laidOut: LaidOutScene, atBottom: Bool = false) throws {
        self.chrome = chrome
        scene = laidOut.scene
        bars = laidOut.bars
        measurements = laidOut.measurements
        grid = laidOut.grid
        let colors: [RGBA] = try laidOut.backgroundColors()
        let runsUpward: Bool = cos((scene.background?.angle ?? 180) * .pi / 180) > 0.001
        let edge: RGBA = (atBottom == runsUpward ? colors.first : colors.last) ?? .clear
        let bar: RGBA? = atBottom ? (scene.os == .v26 ? nil : chrome.tabBarColor) : chrome.navigation.restingColor
        ground = scene.theme[.systemBackground].covered(by: edge).covered(by: bar ?? .clear)
        theme = scene.theme
        theme.appearance = ground.isDark ? .dark : .light
    }

    /// A painter whose content is light if `isDark`.
    func over(dark isDark: Bool) -> ChromePainter {
        var copy: ChromePainter = self
        copy.theme.appearance = isDark ? .dark : .light
        return copy
    }

    var width: CGFloat { bars.size.width }
    var isMirrored: Bool { scene.direction == .rightToLeft }
    var isDark: Bool { theme.appearance == .dark }
    var navigation: NavigationContent { chrome.navigation }

    /// What titles and buttons keep clear of at the sides. `leading` is the left.
    var sideMargins: Insets {
        let margins: Insets = scene.variant.container.layoutMargins
        return ((isMirrored ? margins.mirrored : margins) + bars.deviceArea).only(.horizontal)
    }

    /// Centred on the screen as far as the buttons allow.
    func title() throws -> [Command] {
        let room: CGRect = try roomForTitle()
        func box(for length: CGFloat) -> CGRect {
            let half: CGFloat = min(width / 2 - room.minX, room.maxX - width / 2)
            let shown: CGFloat = min(max(length, 2 * half), room.width)
            let x: CGFloat = min(max((width - shown) / 2, room.minX), room.maxX - shown)
            return CGRect(x: x, y: room.minY, width: shown, height: room.height)
        }
        if let view = navigation.titleView { return commands(of: view, color: .clear, in: box(for: view.size.width)) }
        let style: NavigationContent.TitleStyle = navigation.titleStyle
        var block = TextBlock(
            line: chrome.title ?? chrome.largeTitle ?? "", size: scene.device.idiom == .tv ? 38 : 17, weight: 600)
        block.font = style.font ?? block.font
        let length: CGFloat = try measurements.measure(block, width: .infinity, span: chrome.span).size.width
        return [
            try label(
                block.string, size: block.font.size, weight: 600, color: style.color, in: box(for: length + 2),
                font: style.font)
        ]
    }

    func largeTitle() throws -> [Command] {
        let size: CGFloat = TextStyle.largeTitle.metrics(at: scene.textSize, idiom: scene.device.idiom).size
        let box: CGRect = CGRect(x: 0, y: bars.navigationBottom, width: width, height: bars.largeTitleHeight - 5)
            .shrunk(by: sideMargins)
        return [
            try label(
                chrome.largeTitle ?? "", size: size, weight: 700, color: navigation.largeTitleStyle.color, in: box,
                alignment: isMirrored ? .right : .left, font: navigation.largeTitleStyle.font)
        ]
    }

    func homeIndicator() -> [Command] {
        var box: CGRect = bars.homeIndicator
        box.size.width = grid.round(box.width)
        box.origin.x = grid.round((width - box.width) / 2)
        return [.fill(Path(rounded: box, radius: 2.5), .solid(theme[.label]))]
    }

    /// One line of the user's text, centred in the height of `box`. Measuring it reports missing glyphs.
    func label(
        _ text: String, size: CGFloat, weight: Int, color: RGBA? = nil, in box: CGRect,
        alignment: TextBlock.Alignment = .center, font: TextBlock.Font? = nil
    ) throws -> Command {
        var block = TextBlock(line: text, size: font?.size ?? size, weight: weight, alignment: alignment)
        block.font = font ?? block.font
        block.isRightToLeft = isMirrored
        block.language = scene.locale
        _ = try measurements.measure(block, width: max(box.width, 0), span: chrome.span)
        return block.command(color ?? theme[.label], centeredIn: box, on: grid)
    }
}

extension TextBlock {
    /// One line in the system font, whatever the scene's own.
    init(line text: String, size: CGFloat, weight: Int = 400, alignment: Alignment = .center) {
        self.init(
            text, font: Font(size: size, weight: weight), lineHeight: (size * 1.2).rounded(.up), alignment: alignment)
        font.design = .system
    }

    func command(_ color: RGBA, centeredIn box: CGRect, on grid: PixelGrid) -> Command {
        let origin = CGPoint(x: grid.round(box.minX), y: grid.round(box.midY - lineHeight / 2))
        return .text(
            self, color, in: CGRect(origin: origin, size: CGSize(width: max(box.width, 0), height: lineHeight)))
    }
}
