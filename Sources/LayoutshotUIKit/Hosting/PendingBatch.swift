import Foundation
import LayoutshotLayout
import LayoutshotMotion

/// A batch while the layout is told of it.
struct PendingBatch {
    /// Nil until the layout has been told of the changes.
    var map: UpdateMap?
    /// Copies of what was on screen before it.
    var before: [ElementID: UICollectionViewLayoutAttributes] = [:]

    /// Where an item is after the batch; nil if it is deleted.
    func newPath(of old: IndexPath) -> IndexPath? {
        guard let map else { return old }
        return map.newPlace(of: old.place).map(IndexPath.init)
    }

    /// Where an item was before the batch; nil if it is inserted.
    func oldPath(of new: IndexPath) -> IndexPath? {
        guard let map else { return new }
        return map.oldPlace(of: new.place).map(IndexPath.init)
    }
}

extension IndexPath {
    init(_ place: UpdateItem.Place) { self.init(item: place.item ?? NSNotFound, section: place.section) }

    var place: UpdateItem.Place { UpdateItem.Place(section: section, item: item == NSNotFound ? nil : item) }
}

extension UICollectionViewUpdateItem {
    convenience init(raising item: UpdateItem) {
        let before: IndexPath? = item.before.map(IndexPath.init)
        let after: IndexPath? = item.after.map(IndexPath.init)
        self.init(before == nil ? .insert : after == nil ? .delete : .move, before: before, after: after)
    }

    var loweredItem: UpdateItem {
        updateAction == .reload
            ? UpdateItem(before: indexPathBeforeUpdate?.place, isReload: true)
            : UpdateItem(before: indexPathBeforeUpdate?.place, after: indexPathAfterUpdate?.place)
    }
}
