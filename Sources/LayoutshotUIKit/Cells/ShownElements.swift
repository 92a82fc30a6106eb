import Foundation
import LayoutshotLayout

/// The elements on a collection view's screen, and their views.
///
/// Those are the app's own, or, where templates draw the scene, a plain one for each element that is asked for.
@MainActor
final class ShownElements {
    var elements: [ScreenElement] = [] {
        didSet {
            guard view.host.runsCells else { return dropStandIns() }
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

    private func dropStandIns() {
        guard !standIns.isEmpty else { return }
        let staying = Set<ElementID>(elements.map(\.id))
        standIns = standIns.filter { staying.contains($0.key) }
    }
}
