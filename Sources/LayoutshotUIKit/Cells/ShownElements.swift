import Foundation
import LayoutshotLayout

/// The elements on a collection view's screen, and their views.
///
/// Those are the app's own, or, where templates draw the scene, a plain one for each element that is asked for.
@MainActor
final class ShownElements {
    var elements: [ScreenElement] = [] {
        didSet {
            guard view.host.runsCells else { return updateStandIns() }
            let show: () -> Void = { [self] in
                _ = view.host.attempt { try view.elementViews.show(elements.map(\.attributes)) }
            }
            if let scene = view.sceneDriver { scene.holdingCounts(show) } else { show() }
        }
    }

    private unowned let view: UICollectionView
    private var standIns: [ElementID: UICollectionReusableView] = [:]

    init(view: UICollectionView) { self.view = view }

    /// Nil once the view has left the screen.
    func id(of made: UICollectionReusableView) -> ElementID? {
        (view.host.runsCells ? view.elementViews.shown : standIns).first { $0.value === made }?.key
    }

    func view(of id: ElementID) -> UICollectionReusableView? {
        view.elementViews.hasBeenAskedForViews = true
        guard !view.host.runsCells else { return view.elementViews.shown[id] }
        guard let element = elements.first(where: { $0.id == id }) else { return nil }
        let standIn: UICollectionReusableView =
            standIns[id] ?? (id.category == .cell ? UICollectionViewCell() : UICollectionReusableView())
        standIns[id] = standIn
        standIn.standIn(for: element, in: view)
        return standIn
    }

    /// `element` with the transform that a layout has given its stand-in's content view, as cube pagers do.
    func followingContentView(_ element: LayoutElement) -> LayoutElement {
        guard let cell = standIns[element.id] as? UICollectionViewCell else { return element }
        let content: UIView = cell.content
        if content.alpha != 1 || content.isHidden || content.backgroundColor != nil || !content.subviews.isEmpty {
            cell.noteChange(of: "contentView")
        }
        let size: CGSize = content.bounds.size
        let toAnchor: CATransform3D = CATransform3DMakeTranslation(
            (0.5 - content.anchorPoint.x) * size.width, (0.5 - content.anchorPoint.y) * size.height, 0)
        let toPlace: CATransform3D = CATransform3DMakeTranslation(
            content.center.x - cell.bounds.midX, content.center.y - cell.bounds.midY, 0)
        let own: Transform = CATransform3DConcat(CATransform3DConcat(toAnchor, content.transform3D), toPlace).lowered
        var moved: LayoutElement = element
        if !own.isIdentity { moved.transform = own.then(element.transform) }
        return moved
    }

    private func updateStandIns() {
        guard view.elementViews.hasBeenAskedForViews else { return }
        let staying = Set<ElementID>(elements.map(\.id))
        standIns = standIns.filter { staying.contains($0.key) }
        // After a jump, a layout that changes cells as they scroll has yet to see the new ones.
        guard view.sceneDriver != nil, view.contentOffset != view.restingOffset,
            !view.collectionViewLayout.isStockLayout,
            elements.contains(where: { $0.id.category == .cell && standIns[$0.id] == nil })
        else { return }
        view.driver.forgetAttributes()
        _ = view.driver.attributes(around: view.bounds)
    }
}
