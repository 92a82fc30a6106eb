import Foundation
import LayoutshotLayout
import LayoutshotMotion

extension LayoutDriver {
    /// A whole batch, with no time between its start and its end.
    func perform(_ items: [UICollectionViewUpdateItem]) throws {
        let old: [Int] = view.itemCounts
        beginUpdate { view.cachedCounts = nil }
        defer { update = nil }
        try BatchArithmetic(items.map(\.loweredItem), counts: old).check(against: view.itemCounts)
        announce(items)
        if appliesOffsetAdjustments {
            view.contentOffset = layout.targetContentOffset(forProposedContentOffset: view.clamped(view.contentOffset))
        }
        for id in update?.before.keys.sorted() ?? [] { _ = finalAttributes(of: id) }
        for each in attributes(around: view.bounds) where each.frame.overlaps(view.bounds) {
            _ = initialAttributes(of: each.elementID)
        }
        endUpdate()
    }

    /// Notes what is on screen, lets `changeCounts` bring in the new content, and invalidates the layout.
    func beginUpdate(changeCounts: () -> Void) {
        var batch = PendingBatch()
        // The app's model has already changed, so a layout that is out of date cannot be asked about the old state.
        for each in isValid ? attributes(around: view.bounds) : [] {
            batch.before[each.elementID] = each.duplicateAttributes()
        }
        changeCounts()
        update = batch
        invalidate { $0.changesCounts = true }
    }

    func announce(_ items: [UICollectionViewUpdateItem]) {
        prepareIfNeeded()
        update?.map = UpdateMap(items.map(\.loweredItem))
        view.selection = view.selection.compactMap { update?.newPath(of: $0) }
        layout.prepare(forCollectionViewUpdates: items)
        // Some layouts only take the changes in here.
        forgetAttributes()
        view.contentSize = layout.collectionViewContentSize
    }

    func endUpdate() {
        guard update != nil else { return }
        layout.finalizeCollectionViewUpdates()
        update = nil
    }

    /// What the layout says that an element, named as it is after the batch, starts from.
    func initialAttributes(of id: ElementID) -> UICollectionViewLayoutAttributes? {
        switch id.category {
        case .cell: layout.initialLayoutAttributesForAppearingItem(at: id.indexPath)
        case .supplementary:
            layout.initialLayoutAttributesForAppearingSupplementaryElement(ofKind: appKind(of: id), at: id.indexPath)
        case .decoration: layout.initialLayoutAttributesForAppearingDecorationElement(ofKind: id.kind, at: id.indexPath)
        }
    }

    /// What the layout says that an element, named as it was before the batch, ends as.
    func finalAttributes(of id: ElementID) -> UICollectionViewLayoutAttributes? {
        switch id.category {
        case .cell: layout.finalLayoutAttributesForDisappearingItem(at: id.indexPath)
        case .supplementary:
            layout.finalLayoutAttributesForDisappearingSupplementaryElement(ofKind: appKind(of: id), at: id.indexPath)
        case .decoration:
            layout.finalLayoutAttributesForDisappearingDecorationElement(ofKind: id.kind, at: id.indexPath)
        }
    }

    /// What `super` answers: an inserted element fades in where it ends, and any other starts where it was.
    func usualInitialAttributes(_ category: ElementID.Category, kind: String, at path: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        guard let old = Self.follow(path, of: category, by: { update?.oldPath(of: $0) }) else {
            return faded(current(category, kind: kind, at: path))
        }
        return (update?.before[ElementID(category, kind: kind, at: old)] ?? current(category, kind: kind, at: path))?
            .duplicateAttributes()
    }

    /// What `super` answers: a deleted element fades out where it was, and any other ends where it now belongs.
    func usualFinalAttributes(_ category: ElementID.Category, kind: String, at path: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        guard let new = Self.follow(path, of: category, by: { update?.newPath(of: $0) }) else {
            return faded(update?.before[ElementID(category, kind: kind, at: path)])
        }
        return current(category, kind: kind, at: new)?.duplicateAttributes()
    }

    /// Only cells move with their items; other elements move with their section.
    private static func follow(_ path: IndexPath, of category: ElementID.Category, by map: (IndexPath) -> IndexPath?)
        -> IndexPath?
    {
        category == .cell
            ? map(path)
            : map(IndexPath(wholeSection: path.section)).map { IndexPath(item: path.item, section: $0.section) }
    }

    private func current(_ category: ElementID.Category, kind: String, at path: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        switch category {
        case .cell: layout.layoutAttributesForItem(at: path)
        case .supplementary: layout.layoutAttributesForSupplementaryView(ofKind: kind, at: path)
        case .decoration: layout.layoutAttributesForDecorationView(ofKind: kind, at: path)
        }
    }

    private func faded(_ attributes: UICollectionViewLayoutAttributes?) -> UICollectionViewLayoutAttributes? {
        let copy: UICollectionViewLayoutAttributes? = attributes?.duplicateAttributes()
        copy?.alpha = 0
        return copy
    }

    func appKind(of id: ElementID) -> String { layout.engineSlot.appKinds[id.kind] ?? id.kind }
}
