import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

/// Sizes and draws the elements of a scene with an app's own views.
///
/// The app may change any view whenever its code runs, so a look is kept only until it next does.
final class ViewCellRenderer: CellRenderer {
    /// Where the views come from.
    enum Source {
        /// The cells, supplementary views and decorations of a collection view.
        case collectionView(UICollectionView)
        /// One view that is the scene's only element.
        case view(UIView)
    }

    private struct Painted {
        let element: LayoutElement
        let size: CGSize
        let state: ElementState
        let version: Int
        let look: ElementLook
    }

    let host: Host
    let source: Source
    /// Pixels to a point in pictures.
    let scale: CGFloat
    /// The last look of each element. An equal drawing is handed out as the same object, which is compared in O(1).
    private var painted: RecentValues<ElementID, Painted> = .init(capacity: 2_000)

    init(_ source: Source, host: Host, scale: CGFloat) {
        self.source = source
        self.host = host
        self.scale = scale
    }

    func preferredSize(for request: SizingRequest) throws -> CGSize? {
        guard case .collectionView(let view) = source else { return nil }
        return try host.run { try view.viewSizes.preferredSize(for: request) }
    }

    func look(of element: LayoutElement, size: CGSize, state: ElementState) throws -> ElementLook {
        var placed: LayoutElement = element
        placed.sidewaysOffset = nil
        let last: Painted? = painted.value(for: element.id)
        if let last, case .collectionView = source, last.version == version(of: element), last.element == placed,
            last.size == size, last.state == state
        {
            return last.look
        }
        var look: ElementLook = try withView(for: element, state: state) { [scale] view in
            var look: ElementLook = try ViewPainter.look(of: view, size: size, scale: scale)
            look.ownTransform = (view as? UICollectionReusableView)?.ownGeometry
            look.ownOpacity = view.isHidden ? 0 : element.alpha > 0 ? view.alpha / element.alpha : 1
            return look
        }
        if let drawing = last?.look.drawing, drawing == look.drawing { look.drawing = drawing }
        painted.store(
            Painted(element: placed, size: size, state: state, version: version(of: element), look: look),
            for: element.id)
        return look
    }

    func views(in element: LayoutElement, state: ElementState) throws -> [ViewRecord]? {
        guard element.role != .separator else { return nil }
        return try withView(for: element, state: state) { $0.records() }
    }

    func details(ofSection section: Int, labelling indexes: [Int]) throws -> ScreenDetails.Section? {
        guard case .collectionView(let view) = source else { return nil }
        return try host.run {
            (view.dataSource as? any LabellingDataSource)?.details(ofSection: section, labelling: indexes)
        }
    }

    private func version(of element: LayoutElement) -> Int {
        element.id.category == .cell ? host.cellsVersion : host.viewsVersion
    }

    /// Calls `use` with the element's view, laid out and in `state`.
    func withView<Value>(
        for element: LayoutElement, state: ElementState, _ use: @escaping @MainActor (UIView) throws -> Value
    ) throws -> Value {
        let use = Confined(value: use)
        return try host.run { [source, host] in
            switch source {
            case .view(let view):
                view.layoutIfNeeded()
                return try use.value(view)
            case .collectionView(let collectionView):
                return try collectionView.elementViews.withView(for: element) { view in
                    (view as? UICollectionViewCell)?.take(state)
                    view.layoutIfNeeded()
                    if collectionView.viewSizes.fittedAxes[element.id] != nil { view.layOutAgainAfterSizing() }
                    if collectionView.sceneDriver?.holdingCounts({ host.drainQueue() }) == true {
                        view.layoutIfNeeded()
                    }
                    return try use.value(view)
                }
            }
        }
    }
}
