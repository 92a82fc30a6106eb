import Foundation
import LayoutshotLayout
import LayoutshotMotion

/// An item that is being dragged. As on a phone, the view and the layout have it in its place so far, and the data
/// source hears of the move when it is dropped.
struct InteractiveMovement {
    let source: IndexPath
    var current: IndexPath
    /// Where the cell's centre was last said to be.
    var point: CGPoint
    /// The view's `contentVersion`, which the app must leave alone meanwhile.
    var contentVersion: Int
    /// What the layout's `super` answers when it is asked for a target.
    var proposal: IndexPath?
}

extension UICollectionView {
    /// What the data source knows an item as, which during a drag is not where the view has it.
    func dataSourcePath(of path: IndexPath) -> IndexPath {
        guard let movement = gestures.movement, movement.contentVersion == contentVersion,
            sceneDriver?.appOwnsContent == true
        else { return path }
        let map = UpdateMap([UpdateItem(before: movement.source.place, after: movement.current.place)])
        return map.oldPlace(of: path.place).map(IndexPath.init) ?? path
    }

    func beginMovement(of path: IndexPath, at point: CGPoint) throws {
        // A data source that does not say lets every item move.
        let canMove: Bool = answer { dataSource?.collectionView(self, canMoveItemAt: path) } ?? true
        guard canMove, isUserInteractionEnabled else {
            throw LayoutshotError(
                .impossibleGesture, "the app does not let item \(path.item) of section \(path.section) move",
                hint: "return true from collectionView(_:canMoveItemAt:) or reorderingHandlers.canReorderItem")
        }
        gestures.movement = InteractiveMovement(
            source: path, current: path, point: point, contentVersion: contentVersion)
        noteStateOfCells()
    }

    /// The layout has its say first, and then the delegate.
    func movementTarget(proposing proposal: IndexPath, at point: CGPoint) throws -> IndexPath {
        let movement: InteractiveMovement = try requireMovement()
        gestures.movement?.proposal = proposal
        let target: IndexPath = collectionViewLayout.targetIndexPath(
            forInteractivelyMovingItem: movement.current, withPosition: point)
        guard target != movement.current, let delegate else { return target }
        return answer {
            delegate.collectionView(
                self, targetIndexPathForMoveOfItemFromOriginalIndexPath: movement.source,
                atCurrentIndexPath: movement.current, toProposedIndexPath: target)
        }
            ?? delegate.collectionView(
                self, targetIndexPathForMoveFromItemAt: movement.source, toProposedIndexPath: target)
    }

    func updateMovement(to target: IndexPath, at point: CGPoint) throws {
        let before: InteractiveMovement = try requireMovement()
        gestures.movement?.point = point
        if target != before.current {
            var counts: [Int] = itemCounts
            counts[before.current.section] -= 1
            counts[target.section] += 1
            try driver.perform([UICollectionViewUpdateItem(.move, before: before.current, after: target)]) {
                sceneDriver?.takeNextContent()
                cachedCounts = counts
                contentVersion += 1
                gestures.movement?.current = target
                gestures.movement?.contentVersion = contentVersion
            }
            sceneDriver?.layOutForApp()
        }
        // The built-in layouts do not depend on where the cell is, and would measure everything again.
        guard !collectionViewLayout.isStockLayout else { return }
        let context: UICollectionViewLayoutInvalidationContext = collectionViewLayout.invalidationContext(
            forInteractivelyMovingItems: [target], withTargetPosition: point, previousIndexPaths: [before.current],
            previousPosition: before.point)
        driver.invalidate(with: context)
    }

    func endMovement() throws {
        let movement: InteractiveMovement = try requireMovement()
        let counts: [Int] = itemCounts
        gestures.movement = nil
        noteStateOfCells()
        let isTold: Bool =
            movement.current == movement.source
            || answer { dataSource?.collectionView(self, moveItemAt: movement.source, to: movement.current) } != nil
        // An app that reloads or updates the view in answer has been checked by that.
        if sceneDriver?.appOwnsContent == true, contentVersion == movement.contentVersion {
            guard isTold, try dataSource?.checkedCounts(in: self) == counts else {
                throw LayoutshotError(
                    .impossibleGesture, "the data source has not moved the item that was dropped",
                    hint: "move it in collectionView(_:moveItemAt:to:); drag and drop delegates are not run")
            }
        }
        driver.invalidate(
            with: collectionViewLayout.invalidationContextForEndingInteractiveMovementOfItems(
                toFinalIndexPaths: [movement.current], previousIndexPaths: [movement.source], movementCancelled: false))
    }

    private func requireMovement() throws -> InteractiveMovement {
        if let movement = gestures.movement, movement.contentVersion == contentVersion { return movement }
        throw LayoutshotError(
            .impossibleGesture, "the app reloads or updates its items while one is dragged",
            hint: "let it wait for collectionView(_:moveItemAt:to:)")
    }
}
