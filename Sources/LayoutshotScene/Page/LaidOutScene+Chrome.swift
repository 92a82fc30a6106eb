import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// The parts of a page that are not elements. Each is a drawing of its own, made once.
enum PagePart: Hashable {
    case background(CGSize)
    case statusBar, title, largeTitle, tabBar, homeIndicator, buttons, searchField, restingBacking
    case topBacking(isHard: Bool)
    case bezel(CGSize)
    case sensors(CGSize)
}

extension LaidOutScene {
    /// The bars over `screen`, which is longer than the device for a picture of the whole content.
    func chromeLayers(over screen: Screen) throws -> [(part: PagePart, layer: Layer)] {
        guard let chrome = scene.chrome else { return [] }
        let offset: CGFloat = screen.scrollDirection == .vertical ? screen.position.offset : 0
        let hasPinnedHeader: Bool = screen.elements.contains { $0.attributes.pinning?.forward ?? 0 > 0 }
        let lowerPainter = try ChromePainter(chrome: chrome, laidOut: self, atBottom: true)
        let painter = try ChromePainter(chrome: chrome, laidOut: self)
        var layers: [(part: PagePart, layer: Layer)] = []
        func add(_ part: PagePart, dy: CGFloat = 0, opacity: CGFloat = 1, _ paint: () throws -> [Command]) rethrows {
            guard opacity > 0 else { return }
            let layer = Layer(
                .drawing(try drawing(of: part, paint)), transform: Projection(ty: grid.round(dy)),
                opacity: Double(min(opacity, 1)))
            layers.append((part, layer))
        }
        let collapse: CGFloat = bars.largeTitleHeight
        // A search field closes first, and then the large title moves.
        let lift: CGFloat = offset - min(max(0, offset), bars.closingSearchHeight)
        if chrome.navigation.restingColor != nil {
            add(
                .restingBacking, dy: -min(offset, bars.collapsingHeight), opacity: (collapse + 12 - lift) / 12,
                painter.restingBacking)
        }
        if collapse > 0 { try add(.largeTitle, dy: -lift, opacity: (collapse - 8 - lift) / 16, painter.largeTitle) }
        add(.topBacking(isHard: hasPinnedHeader), opacity: (lift - max(0, collapse - 12)) / 12) {
            painter.topBacking(isHard: hasPinnedHeader)
        }
        if bars.searchHeight > 0 {
            let opacity: CGFloat = bars.closingSearchHeight > 0 ? 1 - offset / 16 : 1
            try add(.searchField, dy: -min(lift, collapse), opacity: opacity, painter.searchField)
        }
        if bars.navigationHeight > 0 {
            let waitsForLargeTitle: Bool = collapse > 0 && chrome.navigation.titleView == nil
            try add(.title, opacity: waitsForLargeTitle ? (lift - collapse + 12) / 12 : 1, painter.title)
        }
        if !(chrome.navigation.leading + chrome.navigation.trailing).isEmpty { try add(.buttons, painter.buttons) }
        if bars.showsStatusBar { add(.statusBar, painter.statusBar) }
        let stretch: CGFloat = screen.size.height - bars.size.height
        if bars.tabHeight > 0 { try add(.tabBar, dy: stretch, lowerPainter.tabBar) }
        if bars.showsHomeIndicator { add(.homeIndicator, dy: stretch, lowerPainter.homeIndicator) }
        return layers
    }

    func drawing(of part: PagePart, _ paint: () throws -> [Command]) rethrows -> Drawing {
        if let known = pageParts.value(for: part) { return known }
        let drawing = Drawing(try paint())
        pageParts.store(drawing, for: part)
        return drawing
    }

    /// The colours of the page's background.
    func backgroundColors() throws -> [RGBA] {
        if let ground { return ground }
        let colors: [RGBA] = try (scene.background?.colors ?? [scene.defaultBackground()]).compactMap {
            try scene.theme.resolve($0)
        }
        ground = colors
        return colors
    }
}
