import Foundation
import LayoutshotLayout

/// The sizes that a collection view's own cells ask for.
@MainActor
final class ViewSizes {
    private struct Key: Hashable {
        let id: ElementID
        let size: CGSize
        let axes: Set<Axis>
    }

    private unowned let view: UICollectionView
    private var sizes: [Key: CGSize] = [:]
    private var contentVersion: Int = 0
    /// The axes on which a built-in layout has had each element measured.
    private(set) var fittedAxes: [ElementID: Set<Axis>] = [:]

    init(view: UICollectionView) { self.view = view }

    /// What a built-in layout is told. The answer stands until the content changes.
    func preferredSize(for request: SizingRequest) throws -> CGSize {
        if contentVersion != view.contentVersion || sizes.count > LayoutLimits.elementsInAll { forget() }
        let axes: Set<Axis> = Set(Axis.allCases.filter { $0 == .horizontal ? request.sizesWidth : request.sizesHeight })
        let key = Key(id: request.element.id, size: request.element.frame.size, axes: axes)
        if let known = sizes[key] { return known }
        let attributes: UICollectionViewLayoutAttributes = view.collectionViewLayout.raisedAttributes(
            of: EngineElement(natural: request.element, pinned: request.element))
        let size: CGSize = try preferredAttributes(of: request.element, fitting: attributes, on: axes).size
        sizes[key] = size
        fittedAxes[key.id] = axes
        return size
    }

    /// What the element's view makes of a layout's attributes.
    func preferredAttributes(
        of element: LayoutElement, fitting attributes: UICollectionViewLayoutAttributes,
        on axes: Set<Axis> = [.horizontal, .vertical]
    ) throws -> UICollectionViewLayoutAttributes {
        try view.elementViews.withView(for: element, attributes: attributes) { made in
            made.fittedAxes = axes
            return made.preferredLayoutAttributesFitting(attributes.duplicateAttributes())
        }
    }

    func forget() {
        sizes = [:]
        fittedAxes = [:]
        contentVersion = view.contentVersion
    }
}

/// Lets a layout measure a collection view's own cells, whether or not a scene scrolls that view.
struct ViewContent: LayoutContent {
    let host: Host
    let sizes: ViewSizes
    /// The collection view supplies the counts itself.
    let itemCounts: [Int] = []

    func numbers(_ field: String, inSection section: Int) -> ((Int) throws -> Double?)? { nil }
    func itemSizes(inSection section: Int) -> ((Int) throws -> CGSize?)? { nil }

    func preferredSize(for request: SizingRequest) throws -> CGSize? {
        try host.run { [sizes] in try sizes.preferredSize(for: request) }
    }
}
