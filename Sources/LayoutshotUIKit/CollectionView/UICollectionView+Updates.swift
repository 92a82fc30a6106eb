import Foundation
import LayoutshotMotion

/// Changes take effect at once, and the layout hears of them as it does on a phone. A timeline then animates them.
extension UICollectionView {
    /// Gathers the changes that `updates` makes. Inside another batch, they join that one.
    func gatherBatch(_ updates: (() -> Void)?, completion: ((Bool) -> Void)?) {
        if batch != nil {
            updates?()
            batchCompletions += [completion].compactMap(\.self)
            return
        }
        // What the layout has not yet seen cannot be updated, so the old state is laid out first.
        if !driver.isValid, cachedCounts == nil { layoutIfNeeded() }
        // A view with no size is not laid out, and its old counts are needed all the same.
        _ = itemCounts
        batch = []
        updates?()
        let items: [UICollectionViewUpdateItem] = batch ?? []
        let completions: [(Bool) -> Void] = batchCompletions + [completion].compactMap(\.self)
        batch = nil
        batchCompletions = []
        _ = host.attempt {
            let answers: UpdateAnswers = try driver.perform(sceneDriver?.admitted(items) ?? items) {
                cachedCounts = nil
                contentVersion += 1
            }
            sceneDriver?.appChanges?.noteAnswers(answers)
        }
        layOutElements()
        sceneDriver?.layOutForApp()
        for completion in completions { afterAnimation { completion(true) } }
    }

    func add(_ items: [UICollectionViewUpdateItem]) {
        gatherBatch({ [self] in batch?.append(contentsOf: items) }, completion: nil)
    }

    /// Moves what the view knows about its items to their new places.
    func carryItems(through batch: PendingBatch) {
        selection = selection.compactMap(batch.newPath(of:))
        highlighted = highlighted.flatMap(batch.newPath(of:))
        sceneDriver?.appChanges?.noteBatch(batch.map)
        if host.runsCells { elementViews.carryOver(batch.newID(ofKept:)) }
    }

    /// Calls a completion handler: in a timeline when the animation is over, and otherwise now.
    func afterAnimation(_ completion: @escaping () -> Void) {
        guard let changes = sceneDriver?.appChanges else { return completion() }
        changes.completions.append(completion)
    }
}

/// One change in a batch. For a whole section the item is `NSNotFound`.
@preconcurrency @MainActor
open class UICollectionViewUpdateItem: NSObject {
    public enum Action: Int, Sendable { case insert, delete, reload, move, none }

    private let change: (action: Action, before: IndexPath?, after: IndexPath?)

    /// Makes one that changes nothing, for a test's subclass.
    public override init() { change = (.none, nil, nil) }

    init(_ action: Action, before: IndexPath? = nil, after: IndexPath? = nil) { change = (action, before, after) }

    open var updateAction: Action { change.action }
    open var indexPathBeforeUpdate: IndexPath? { change.before }
    open var indexPathAfterUpdate: IndexPath? { change.after }
}

extension IndexPath {
    init(wholeSection section: Int) { self.init(item: NSNotFound, section: section) }
}
