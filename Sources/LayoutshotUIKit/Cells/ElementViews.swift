import Foundation
import LayoutshotLayout

/// The app's own views that a collection view has on screen. Each lives for as long as its element stays in view.
@MainActor
final class ElementViews {
    /// Views that were made to be measured are kept, up to this many, since most are about to be shown.
    private static let spareLimit: Int = 200

    /// Whether the app has asked for a view on screen, which it may then change as the content scrolls.
    var hasBeenAskedForViews: Bool = false
    private(set) var shown: [ElementID: UICollectionReusableView] = [:]
    private unowned let view: UICollectionView
    private var spare: [ElementID: UICollectionReusableView] = [:]
    /// The layout's own attributes around the screen, whose class may carry more than the engine's elements do.
    private var layoutAttributes: [ElementID: UICollectionViewLayoutAttributes] = [:]
    private var contentVersion: Int
    /// Whether the layout has ever answered a view's preferred attributes. The driver forgets that on a reload.
    private var layoutTakesSizes: Bool = false

    init(view: UICollectionView) {
        self.view = view
        contentVersion = view.contentVersion
    }

    /// Makes, places and removes views, so that those of `elements` are the subviews.
    ///
    /// - Returns: Whether any is new.
    func show(_ elements: [LayoutElement]) throws -> Bool {
        // An app's own subclass hears of every move, and may change any view.
        if type(of: view) != UICollectionView.self || !view.collectionViewLayout.isStockLayout {
            view.host.viewsMayHaveChanged()
        }
        dropOutdatedViews()
        let staying = Set<ElementID>(elements.map(\.id))
        for id in shown.keys.sorted() where !staying.contains(id) { hide(id) }
        try readLayoutAttributes()
        let hasNewViews: Bool = shown.count < staying.count
        for element in elements.sorted(by: { $0.id < $1.id }) where view.contentVersion == contentVersion {
            let isNew: Bool = shown[element.id] == nil
            let made: UICollectionReusableView = try placedView(for: element, isShown: true)
            (made as? UICollectionViewCell)?.take(view.state(ofItemAt: element.id.indexPath))
            guard isNew else { continue }
            shown[element.id] = made
            view.tellDelegate(ofShowing: made, isStarting: true)
        }
        guard hasNewViews else { return false }
        for element in elements.sorted(by: { $0.isBehind($1) }) { shown[element.id].map(view.bringSubviewToFront) }
        return true
    }

    /// Calls `use` with the element's view, in its place. One that is not on screen is made for the purpose.
    ///
    /// - Parameter attributes: Nil for the layout's own.
    func withView<Value>(
        for element: LayoutElement, attributes: UICollectionViewLayoutAttributes? = nil,
        _ use: (UICollectionReusableView) throws -> Value
    ) throws -> Value {
        dropOutdatedViews()
        let made: UICollectionReusableView = try placedView(for: element, attributes: attributes)
        defer {
            if shown[element.id] == nil {
                made.removeFromSuperview()
                if spare.count >= Self.spareLimit { spare = [:] }
                spare[element.id] = made
            }
        }
        return try use(made)
    }

    /// Keeps the views on screen through a batch of updates, as a phone does.
    ///
    /// - Parameter newID: Where an element is afterwards; nil if it was deleted or reloaded.
    func carryOver(_ newID: (ElementID) -> ElementID?) {
        for id in shown.keys.sorted() where newID(id) == nil { hide(id) }
        shown = Dictionary(shown.compactMap { id, made in newID(id).map { ($0, made) } }) { first, _ in first }
        spare = [:]
        layoutAttributes = [:]
        view.host.viewsMayHaveChanged()
        contentVersion = view.contentVersion
    }

    private func dropOutdatedViews() {
        guard contentVersion != view.contentVersion else { return }
        // The screen that these were read for may not have been drawn yet.
        let read: [ElementID: UICollectionViewLayoutAttributes] = layoutAttributes
        carryOver { _ in nil }
        layoutAttributes = read
    }

    private func hide(_ id: ElementID) {
        guard let gone = shown.removeValue(forKey: id) else { return }
        gone.removeFromSuperview()
        view.tellDelegate(ofShowing: gone, isStarting: false)
        view.viewFactory.queue?.enqueue(gone)
    }

    private func placedView(
        for element: LayoutElement, attributes: UICollectionViewLayoutAttributes? = nil, isShown: Bool = false
    ) throws
        -> UICollectionReusableView
    {
        if view.driver.sizing.layoutListens { layoutTakesSizes = true }
        // A built-in layout's attributes follow from the element, so a view that has it is in its place.
        if attributes == nil, let known = shown[element.id], known.applied?.element == element,
            view.collectionViewLayout.isStockLayout, !view.isRightToLeft
        {
            return known
        }
        let seen: ScreenElement = view.seen(element)
        let given: UICollectionViewLayoutAttributes = attributes ?? self.attributes(of: element)
        // Where views are reused, the one that was measured must not take the place of a dequeued one.
        let isDequeued: Bool = isShown && view.viewFactory.queue != nil
        if isDequeued { spare[element.id] = nil }
        guard let known = shown[element.id] ?? spare.removeValue(forKey: element.id) else {
            let made: UICollectionReusableView = try view.viewFactory.makeView(
                for: seen, attributes: given, isShown: isShown)
            // A phone fits the very view that it shows, and some views set themselves up when they are asked.
            let axes: Set<Axis>? = isDequeued ? view.viewSizes.fittedAxes[element.id] : nil
            if axes != nil || (attributes == nil && !view.collectionViewLayout.isStockLayout && layoutTakesSizes) {
                made.fittedAxes = axes ?? made.fittedAxes
                _ = made.preferredLayoutAttributesFitting(given.duplicateAttributes())
            }
            return made
        }
        if known.superview == nil { view.addSubview(known) }
        known.take(seen, attributes: given, in: view)
        return known
    }

    /// The layout's own object, if it has one for the element as it is now, and otherwise one made from the element.
    private func attributes(of element: LayoutElement) -> UICollectionViewLayoutAttributes {
        let layout: UICollectionViewLayout = view.collectionViewLayout
        guard let own = layoutAttributes[element.id] ?? askLayout(for: element) else {
            return layout.raisedAttributes(of: EngineElement(natural: element, pinned: element))
        }
        guard abs(own.size.width - element.frame.width) + abs(own.size.height - element.frame.height) > 1e-3 else {
            return own
        }
        let resized: UICollectionViewLayoutAttributes = own.duplicateAttributes()
        resized.plainFrame = element.frame
        return resized
    }

    /// For an element that is no longer around the screen.
    private func askLayout(for element: LayoutElement) -> UICollectionViewLayoutAttributes? {
        guard !view.collectionViewLayout.isStockLayout, view.driver.isValid else { return nil }
        return view.collectionViewLayout.layoutAttributesForElements(in: element.frame)?
            .first { (try? view.driver.element(of: $0).id) == element.id }
    }

    /// Asks a layout of the app's for the elements around the screen.
    func readLayoutAttributes() throws {
        layoutAttributes = [:]
        guard !view.collectionViewLayout.isStockLayout else { return }
        for attributes in view.driver.attributes(around: view.driver.viewport.bounds) {
            layoutAttributes[try view.driver.element(of: attributes).id] = attributes
        }
    }
}

extension UICollectionView {
    /// The element within the view's bounds as they are now.
    fileprivate func seen(_ element: LayoutElement) -> ScreenElement {
        ViewportTransform(
            viewport: Viewport(bounds: driver.layoutBounds, insets: .zero), axis: axis,
            direction: mirrorsElements ? .rightToLeft : .leftToRight
        ).view(element)
    }

    fileprivate func tellDelegate(ofShowing made: UICollectionReusableView, isStarting: Bool) {
        guard let delegate, let attributes = made.applied?.attributes else { return }
        host.viewsMayHaveChanged()
        let path: IndexPath = attributes.indexPath
        let kind: String = attributes.representedElementKind ?? ""
        switch (attributes.representedElementCategory, made as? UICollectionViewCell, isStarting) {
        case (.cell, let cell?, true):
            delegate.collectionView(self, willDisplay: cell, forItemAt: dataSourcePath(of: path))
        case (.cell, let cell?, false):
            delegate.collectionView(self, didEndDisplaying: cell, forItemAt: dataSourcePath(of: path))
        case (.supplementaryView, _, true):
            delegate.collectionView(self, willDisplaySupplementaryView: made, forElementKind: kind, at: path)
        case (.supplementaryView, _, false):
            delegate.collectionView(self, didEndDisplayingSupplementaryView: made, forElementOfKind: kind, at: path)
        default: break
        }
    }
}
