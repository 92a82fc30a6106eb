import Foundation
import LayoutshotLayout
import LayoutshotMotion

/// A batch while the layout is told of it.
@MainActor
struct PendingBatch {
    /// As the layout is given them.
    let items: [UICollectionViewUpdateItem]
    let changes: [UpdateItem]
    let map: UpdateMap
    /// Copies of what was on screen before it.
    private(set) var before: [ElementID: UICollectionViewLayoutAttributes] = [:]
    /// The old places of the items that get new cells.
    private let reloaded: Set<IndexPath>

    /// As in UIKit, a change that is named twice counts once, and a deleted section takes its deleted items along.
    init(_ asked: [UICollectionViewUpdateItem], before shown: [UICollectionViewLayoutAttributes]) {
        var seen: Set<UpdateItem> = []
        let distinct: [UICollectionViewUpdateItem] = asked.filter { seen.insert($0.loweredItem).inserted }
        let needed: [UICollectionViewUpdateItem] = distinct.filter { item in
            let change: UpdateItem = item.loweredItem
            guard (change.before ?? change.after)?.item != nil, item.updateAction != .move else { return true }
            let whole: [UpdateItem.Place?] = [change.before, change.after].map { $0.map { .init(section: $0.section) } }
            return !seen.contains(UpdateItem(before: whole[0], after: whole[1], isReload: change.isReload))
        }
        changes = needed.map(\.loweredItem)
        let map = UpdateMap(changes)
        self.map = map
        reloaded = Set(needed.filter { $0.updateAction == .reload }.compactMap(\.indexPathBeforeUpdate))
        items = needed.map { item in
            guard item.updateAction == .reload, let path = item.indexPathBeforeUpdate else { return item }
            return UICollectionViewUpdateItem(
                .reload, before: path, after: map.newPlace(of: path.place).map(IndexPath.init))
        }
        for each in shown { before[each.elementID] = each.duplicateAttributes() }
    }

    /// Where an item is after the batch; nil if it is deleted.
    func newPath(of old: IndexPath) -> IndexPath? { map.newPlace(of: old.place).map(IndexPath.init) }

    /// What an element is called after the batch; nil unless it keeps its view.
    func newID(ofKept id: ElementID) -> ElementID? {
        guard id.section != ElementID.wholeLayout else { return id }
        let isCell: Bool = id.category == .cell
        let whole = IndexPath(wholeSection: id.section)
        guard !reloaded.contains(isCell ? id.indexPath : whole), let path = newPath(of: isCell ? id.indexPath : whole),
            // A badge goes by its item, whose place its name does not tell.
            isCell || id.item == 0
        else { return nil }
        var new: ElementID = id
        new.section = path.section
        if isCell { new.item = path.item }
        return new
    }

    /// Where an item was before the batch; nil if it is inserted.
    func oldPath(of new: IndexPath) -> IndexPath? { map.oldPlace(of: new.place).map(IndexPath.init) }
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
