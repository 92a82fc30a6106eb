import Foundation
import LayoutshotLayout
import LayoutshotMotion

extension LayoutDriver {
    /// Tells the layout of a batch, and moves the view to where the layout wants it.
    ///
    /// - Parameter changeCounts: Brings in the new content.
    /// - Returns: Where the layout has elements come from and go to, for an animation.
    @discardableResult
    func perform(_ asked: [UICollectionViewUpdateItem], changeCounts: () -> Void) throws -> UpdateAnswers {
        let oldCounts: [Int] = view.itemCounts
        let oldOffset: CGPoint = layoutBounds.origin
        // The app's model has already changed, so a layout that is out of date cannot be asked about the old state.
        let before: [UICollectionViewLayoutAttributes] = isValid ? attributes(around: view.bounds) : []
        let batch = PendingBatch(asked, before: before)
        let leaving: [ElementID] = before.filter { $0.frame.overlaps(view.bounds) }.map(\.elementID).sorted()
        changeCounts()
        do {
            try BatchArithmetic(batch.changes, counts: oldCounts).check(against: view.itemCounts)
        } catch {
            invalidate { $0.isEverything = true }
            throw error
        }

        let restore: (adjusts: Bool, listens: Bool) = (appliesOffsetAdjustments, sizing.layoutListens)
        update = batch
        defer {
            update = nil
            appliesOffsetAdjustments = restore.adjusts
        }
        // UIKit ignores adjustments in the middle of a batch, so layouts save them up for its end.
        appliesOffsetAdjustments = false
        givenViewport = nil
        view.carryItems(through: batch)
        invalidate { $0.changesCounts = true }
        sizing.layoutListens = restore.listens
        prepareIfNeeded()
        layout.prepare(forCollectionViewUpdates: batch.items)
        // Some layouts only take the changes in here.
        forgetAttributes()
        view.contentSize = layout.collectionViewContentSize
        let target: CGPoint = layout.targetContentOffset(
            forProposedContentOffset: flipped(offset: view.clamped(oldOffset)))
        let chosen: CGPoint =
            view.delegate?.collectionView(view, targetContentOffsetForProposedContentOffset: target) ?? target
        try ValueCheck().finite(chosen.x + chosen.y, "the layout's targetContentOffset")
        view.contentOffset = chosen

        var answers = UpdateAnswers()
        for id in leaving { askFinalAttributes(of: id, into: &answers) }
        // A cell's initial attributes are asked for before it is sized, and layouts then change them in place.
        let arriving: [UICollectionViewLayoutAttributes] = visibleAttributes()
        for each in arriving { askInitialAttributes(of: each.elementID, into: &answers) }
        try offerPreferredAttributes(to: arriving)
        answers.detach()

        appliesOffsetAdjustments = true
        layout.finalizeCollectionViewUpdates()
        try settle()
        view.contentOffset = flipped(offset: view.clamped(layoutBounds.origin))
        // As on a phone, what lies above is not scrolled through again.
        sizing.frontier = layoutBounds.start(view.axis)
        return answers
    }

    func askInitialAttributes(of id: ElementID, into answers: inout UpdateAnswers) {
        guard answers.initial[id] == nil else { return }
        let usual: UICollectionViewLayoutAttributes? = usualInitialAttributes(
            id.category, kind: appKind(of: id), at: id.indexPath)
        answers.initial[id] = UpdateAnswers.Answer(initialAttributes(of: id), usual: usual)
    }

    func askFinalAttributes(of id: ElementID, into answers: inout UpdateAnswers) {
        let usual: UICollectionViewLayoutAttributes? = usualFinalAttributes(
            id.category, kind: appKind(of: id), at: id.indexPath)
        answers.final[id] = UpdateAnswers.Answer(finalAttributes(of: id), usual: usual)
    }

    /// What the layout says that an element, named as it is after the batch, starts from.
    private func initialAttributes(of id: ElementID) -> UICollectionViewLayoutAttributes? {
        switch id.category {
        case .cell: layout.initialLayoutAttributesForAppearingItem(at: id.indexPath)
        case .supplementary:
            layout.initialLayoutAttributesForAppearingSupplementaryElement(ofKind: appKind(of: id), at: id.indexPath)
        case .decoration: layout.initialLayoutAttributesForAppearingDecorationElement(ofKind: id.kind, at: id.indexPath)
        }
    }

    /// What the layout says that an element, named as it was before the batch, ends as.
    private func finalAttributes(of id: ElementID) -> UICollectionViewLayoutAttributes? {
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
