import Foundation
import LayoutshotLayout

/// The elements on a collection view's screen, and their views.
///
/// Those are the app's own, or, where templates draw the scene, a plain one for each element that is asked for.
@MainActor
final class ShownElements {
    var elements: [ScreenElement] = [] {
        didSet {
            guard !isShowing else { return }
            isShowing = true
            defer { isShowing = false }
            let show: () -> Void = { [self] in _ = view.host.attempt { try updateViews(after: oldValue) } }
            if let scene = view.sceneDriver { scene.holdingCounts(show) } else { show() }
        }
    }

    private unowned let view: UICollectionView
    private var standIns: [ElementID: UICollectionReusableView] = [:]
    private var isShowing: Bool = false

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

    private func updateViews(after earlier: [ScreenElement]) throws {
        let hasNewViews: Bool =
            try view.host.runsCells ? view.elementViews.show(elements.map(\.attributes)) : dropStandIns(after: earlier)
        // A phone reaches an offset in small steps, so code that changes the visible cells as the view scrolls has
        // seen them all. Here the view jumps, and that code is given one more call with the new cells in place.
        guard hasNewViews, view.elementViews.hasBeenAskedForViews, view.contentOffset != view.restingOffset else {
            return
        }
        view.driver.forgetAttributes()
        try view.elementViews.readLayoutAttributes()
        view.tellOfScrolling(view.delegate)
    }

    /// Forgets the stand-ins that have left the screen, and says whether a scene has brought other elements onto it.
    private func dropStandIns(after earlier: [ScreenElement]) -> Bool {
        guard view.elementViews.hasBeenAskedForViews else { return false }
        let staying = Set<ElementID>(elements.map(\.id))
        standIns = standIns.filter { staying.contains($0.key) }
        return view.sceneDriver != nil && !staying.isSubset(of: earlier.map(\.id))
    }
}
