import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

extension AppScreen {
    /// `original` with the screen's counts, bars and selection as they are now, and what draws it.
    ///
    /// - Parameter isFirst: Whether the scene has yet to take the place that the app has scrolled to.
    func attachment(to original: Scene, isFirst: Bool, scale: CGFloat) throws -> LayoutAttachment {
        var scene: Scene = original
        scene.chrome = chrome
        scene.templates = [:]
        guard let view = collectionView else {
            let whole: UIView = loneView ?? window
            scene.sections = [Section(items: 1)]
            return LayoutAttachment(
                scene: scene, cells: ViewCellRenderer(.view(whole), host: whole.host, scale: scale),
                page: BarePage(container: Container(size: whole.bounds.size)))
        }
        if isFirst {
            scene.sections = []
            if scene.offset == .top { scene.offset = view.sceneOffset }
        }
        scene = try scene.taking(itemCounts: view.itemCounts)
        if isFirst { view.shareSelection(with: &scene) }
        // The bars fade into the colour that the content lies on.
        let ground: UIColor? = sequence(first: view as UIView, next: \.superview).lazy.compactMap(\.backgroundColor)
            .first { view.resolve($0).alpha == 1 }
        if scene.background == nil { scene.background = ground.map { Fill($0.lowered) } }
        return LayoutAttachment(
            scene: scene, cells: ViewCellRenderer(.collectionView(view), host: view.host, scale: scale),
            page: WindowPage(of: self, around: view))
    }
}

/// A page that its only element fills.
private final class BarePage: HostedPage {
    let container: Container
    let surround: Insets = .zero

    init(container: Container) { self.container = container }

    func hasChanged() -> Bool { false }
    func views() -> [ViewRecord] { [] }
    func layers(scale: CGFloat) -> PageLayers { PageLayers(behind: Drawing([]), front: Drawing([])) }
}

extension UICollectionView {
    /// Where the app has scrolled the view, as a scene counts it. Sizes above may be estimates, so the end is named.
    fileprivate var sceneOffset: Offset {
        let distance: CGFloat = contentOffset[axis] - restingOffset[axis]
        guard distance >= 1 else { return .top }
        return contentOffset[axis] >= lastOffset(along: axis) - 1 ? .bottom : .points(distance)
    }
}
