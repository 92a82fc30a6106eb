import Foundation
import LayoutshotLayout

extension UICollectionView {
    public struct ScrollPosition: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let top: Self = Self(rawValue: 1), centeredVertically: Self = Self(rawValue: 2)
        public static let bottom: Self = Self(rawValue: 4), left: Self = Self(rawValue: 8)
        public static let centeredHorizontally: Self = Self(rawValue: 16), right: Self = Self(rawValue: 32)

        /// How far along the view it points; nil if it says nothing about `axis`.
        func fraction(along axis: Axis) -> CGFloat? {
            let places: [Self] =
                axis == .vertical ? [.top, .centeredVertically, .bottom] : [.left, .centeredHorizontally, .right]
            return places.firstIndex(where: contains).map { CGFloat($0) / 2 }
        }
    }

    /// Whether items can be selected now, and whether several can.
    var selectionRule: (allowsAny: Bool, allowsSeveral: Bool) {
        isEditing
            ? (
                allowsSelectionDuringEditing || allowsMultipleSelectionDuringEditing,
                allowsMultipleSelectionDuringEditing
            )
            : (allowsSelection, allowsMultipleSelection)
    }

    /// Selects an item, or with nil none. False if it cannot be.
    @discardableResult
    func select(_ indexPath: IndexPath?) -> Bool {
        guard selectionRule.allowsAny, indexPath.map(require) != false else { return false }
        selection =
            indexPath.map { path in (selectionRule.allowsSeveral ? selection.filter { $0 != path } : []) + [path] }
            ?? []
        return true
    }

    /// Puts a finger down on an item and lifts it, with UIKit's calls to the delegate. Not part of UIKit.
    public func tapItem(at indexPath: IndexPath) {
        if touchDown(at: indexPath) { lift(at: indexPath) }
    }

    /// Whether the item is now highlighted. If not, the touch is over.
    func touchDown(at indexPath: IndexPath) -> Bool {
        guard require(indexPath), selectionRule.allowsAny, isUserInteractionEnabled,
            delegate?.collectionView(self, shouldHighlightItemAt: indexPath) != false
        else { return false }
        highlighted = indexPath
        delegate?.collectionView(self, didHighlightItemAt: indexPath)
        return true
    }

    func lift(at indexPath: IndexPath) {
        if !toggleOutline(at: indexPath) { selectByTouch(indexPath) }
        unhighlight()
    }

    /// Makes `paths` the selection, as a key or a band does. The delegate may keep an item selected.
    func selectAsUser(_ paths: [IndexPath]) {
        let wanted = Set<IndexPath>(paths)
        let version: Int = contentVersion
        // An app that changes its items in answer has made the other paths stale.
        for path in selection where !wanted.contains(path) && contentVersion == version {
            if !selectionRule.allowsSeveral || delegate?.collectionView(self, shouldDeselectItemAt: path) != false {
                deselectByTouch(path)
            }
        }
        let known = Set<IndexPath>(selection)
        for path in paths where !known.contains(path) && contentVersion == version {
            selection.append(path)
            delegate?.collectionView(self, didSelectItemAt: path)
        }
        // The next key goes on from the last.
        guard contentVersion == version, let index = paths.last.flatMap(selection.firstIndex) else { return }
        selection.append(selection.remove(at: index))
    }

    func unhighlight() {
        guard let path = highlighted else { return }
        highlighted = nil
        delegate?.collectionView(self, didUnhighlightItemAt: path)
    }

    private func selectByTouch(_ indexPath: IndexPath) {
        let allowsSeveral: Bool = selectionRule.allowsSeveral
        if allowsSeveral, selection.contains(indexPath) {
            if delegate?.collectionView(self, shouldDeselectItemAt: indexPath) != false { deselectByTouch(indexPath) }
        } else if delegate?.collectionView(self, shouldSelectItemAt: indexPath) != false {
            for other in selection where other != indexPath && !allowsSeveral { deselectByTouch(other) }
            select(indexPath)
            delegate?.collectionView(self, didSelectItemAt: indexPath)
        }
        // The app may have moved the item by now, or deleted it.
        if let path = highlighted, !isEditing,
            delegate?.collectionView(self, canPerformPrimaryActionForItemAt: path) == true
        {
            delegate?.collectionView(self, performPrimaryActionForItemAt: path)
        }
    }

    /// Whether there is such an item. If not, it is an error.
    func require(_ indexPath: IndexPath) -> Bool {
        host.attempt { try driver.context.requireItem(section: indexPath.section, item: indexPath.item) } != nil
    }

    private func deselectByTouch(_ indexPath: IndexPath) {
        deselectItem(at: indexPath, animated: false)
        delegate?.collectionView(self, didDeselectItemAt: indexPath)
    }
}
