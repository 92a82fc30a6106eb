import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// The parts of a page that are not elements. Each is a drawing of its own, made once.
enum PagePart: Hashable {
    /// What the bars show, which is light over what is dark.
    enum Face {
        case statusBar, title, largeTitle, tabBar, homeIndicator, buttons, searchField
    }

    case background(CGSize)
    case face(Face, overDark: Bool)
    case restingBacking
    case topBacking(edge: CGFloat?)
    case bezel(CGSize)
    case sensors(CGSize)

    var isTopBacking: Bool { if case .topBacking = self { true } else { false } }
}

extension LaidOutScene {
    /// The bars over `screen`, which is longer than the device for a picture of the whole content.
    ///
    /// - Parameter behind: What lies under them.
    func chromeLayers(over screen: Screen, behind: BehindBars) throws -> [(part: PagePart, layer: Layer)] {
        let heldEdge: CGFloat? = heldSection(on: screen)?.bottom
        // A pinned section needs a backing even where there are no bars.
        guard
            let chrome = chrome?.onScreen(of: scene.device)
                ?? heldEdge.map({ _ in Chrome(statusBar: false, homeIndicator: false) })
        else {
            return []
        }
        let offset: CGFloat = screen.verticalOffset
        let hasPinnedHeader: Bool = screen.elements.contains { $0.attributes.pinning?.forward ?? 0 > 0 }
        let edge: CGFloat? = heldEdge ?? (hasPinnedHeader ? bars.collapsedBottom : nil)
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
        let backing: CGFloat = min(max(0, (lift - max(0, collapse - 12)) / 12), 1)
        // An app's titles and buttons keep the colours that it gave them.
        let navigation: ChromePainter =
            try hostedPage != nil
            ? painter : painter.overTop(bars.navigationArea(at: offset), backingOpacity: backing, behind: behind)
        func face(_ face: PagePart.Face) -> PagePart { .face(face, overDark: navigation.isDark) }
        if chrome.navigation.restingColor != nil {
            add(
                .restingBacking, dy: -min(offset, bars.collapsingHeight), opacity: (collapse + 12 - lift) / 12,
                painter.restingBacking)
        }
        if collapse > 0 {
            try add(face(.largeTitle), dy: -lift, opacity: (collapse - 8 - lift) / 16, navigation.largeTitle)
        }
        add(.topBacking(edge: edge), opacity: backing) { painter.topBacking(edge: edge) }
        if bars.searchHeight > 0 {
            let opacity: CGFloat = bars.closingSearchHeight > 0 ? 1 - offset / 16 : 1
            try add(face(.searchField), dy: -min(lift, collapse), opacity: opacity, navigation.searchField)
        }
        if bars.navigationHeight > 0 {
            let waitsForLargeTitle: Bool = collapse > 0 && chrome.navigation.titleView == nil
            try add(face(.title), opacity: waitsForLargeTitle ? (lift - collapse + 12) / 12 : 1, navigation.title)
        }
        if navigation.hasButtons { try add(face(.buttons), navigation.buttons) }
        if bars.showsStatusBar {
            let status: ChromePainter = try painter.overTop(bars.statusArea, backingOpacity: backing, behind: behind)
            add(.face(.statusBar, overDark: status.isDark), status.statusBar)
        }
        let stretch: CGFloat = screen.size.height - bars.size.height
        let lower: ChromePainter = try lowerPainter.overBottom(stretch: stretch, behind: behind)
        if bars.tabHeight > 0 { try add(.face(.tabBar, overDark: lower.isDark), dy: stretch, lower.tabBar) }
        if bars.showsHomeIndicator {
            add(.face(.homeIndicator, overDark: lower.isDark), dy: stretch, lower.homeIndicator)
        }
        return layers
    }

    /// The pinned section that has reached the top bars: where it ends on the screen, and how many of the screen's
    /// frontmost elements are pinned.
    func heldSection(on screen: Screen) -> (bottom: CGFloat, pinnedCount: Int)? {
        guard screen.verticalOffset > 0 else { return nil }
        let line: CGFloat = screen.insets.top - bars.collapsed(at: screen.verticalOffset)
        let pinned: [ScreenElement] = Array(screen.elements.reversed().prefix { $0.attributes.pinning != nil })
        let bottoms: [CGFloat] = pinned.compactMap { element in
            guard let pinning = element.attributes.pinning, pinning.holdsSection,
                element.viewFrame.minY - pinning.margins.top < line + 1
            else { return nil }
            return grid.round(element.viewFrame.maxY + pinning.margins.bottom)
        }
        return bottoms.max().map { (max($0, bars.collapsedBottom), pinned.count) }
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
