import Foundation
import LayoutshotLayout
import LayoutshotMotion

extension DrivenPlacement: GestureObserver {
    func selectionRule() throws -> (allowsAny: Bool, allowsSeveral: Bool) {
        try host.run {
            (view.selectionRule.allowsAny && view.isUserInteractionEnabled, view.selectionRule.allowsSeveral)
        }
    }

    func shouldSelect(_ cell: ElementID) throws -> Bool {
        try host.run {
            view.selection.contains(cell.indexPath)
                || view.delegate?.collectionView(view, shouldSelectItemAt: cell.indexPath) != false
        }
    }

    func select(_ cells: [ElementID]) throws { try change { view.selectAsUser(cells.map(\.indexPath)) } }

    func cancelTouch() throws { try change { view.unhighlight() } }

    func openMenu(of cell: ElementID, at point: CGPoint) throws -> OfferedAction? {
        try change { view.openMenu(at: cell.indexPath, point: view.driver.flipped(point: point)) }
    }

    func swipeActions(of cell: ElementID, at edge: Timeline.SwipeEdge) throws -> [OfferedAction] {
        try change { view.swipe(at: cell.indexPath, edge: edge) }
    }

    func closeActions() throws { try change { view.closeActions() } }

    func beginMovement(of cell: ElementID, at point: CGPoint) throws {
        try change { try view.beginMovement(of: cell.indexPath, at: view.driver.flipped(point: point)) }
    }

    func target(forMoving cell: ElementID, proposed: ElementID, at point: CGPoint) throws -> ElementID {
        try host.run {
            try view.movementTarget(proposing: proposed.indexPath, at: view.driver.flipped(point: point)).cell
        }
    }

    func updateMovement(to cell: ElementID, at point: CGPoint) throws {
        try change { try view.updateMovement(to: cell.indexPath, at: view.driver.flipped(point: point)) }
    }

    func attributes(forMoving cell: LayoutElement, at point: CGPoint) throws -> LayoutElement {
        try host.run {
            let attributes: UICollectionViewLayoutAttributes = view.collectionViewLayout
                .layoutAttributesForInteractivelyMovingItem(
                    at: cell.id.indexPath, withTargetPosition: view.driver.flipped(point: point))
            return view.driver.flipped(attributes.placedElement)
        }
    }

    func endMovement() throws { try change { try view.endMovement() } }

    /// Runs what may change the look of any view.
    private func change<Value>(_ work: @MainActor () throws -> Value) throws -> Value {
        defer { host.viewsMayHaveChanged() }
        return try host.run(work)
    }
}

extension LayoutDriver {
    fileprivate func flipped(point: CGPoint) -> CGPoint { flipped(CGRect(origin: point, size: .zero)).origin }
}
