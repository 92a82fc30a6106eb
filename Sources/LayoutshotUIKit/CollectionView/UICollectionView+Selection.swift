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

    public var indexPathsForSelectedItems: [IndexPath]? { selection }

    /// As in UIKit, the delegate is not told.
    public func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        guard allowsSelection else { return }
        guard let indexPath else {
            selection = []
            return
        }
        guard require(indexPath) else { return }
        selection = (allowsMultipleSelection ? selection.filter { $0 != indexPath } : []) + [indexPath]
        if !scrollPosition.isEmpty { scrollToItem(at: indexPath, at: scrollPosition, animated: animated) }
    }

    public func deselectItem(at indexPath: IndexPath, animated: Bool) { selection.removeAll { $0 == indexPath } }

    public func scrollToItem(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
        guard require(indexPath), let frame = layoutAttributesForItem(at: indexPath)?.frame else { return }
        scroll(to: frame, at: scrollPosition.fraction(along:))
    }

    /// Puts a finger down on an item and lifts it, with UIKit's calls to the delegate. Not part of UIKit.
    public func tapItem(at indexPath: IndexPath) {
        if touchDown(at: indexPath) { lift(at: indexPath) }
    }

    /// Whether the item is now highlighted. If not, the touch is over.
    func touchDown(at indexPath: IndexPath) -> Bool {
        guard require(indexPath), allowsSelection,
            delegate?.collectionView(self, shouldHighlightItemAt: indexPath) != false
        else { return false }
        highlighted = indexPath
        delegate?.collectionView(self, didHighlightItemAt: indexPath)
        return true
    }

    func lift(at indexPath: IndexPath) {
        if allowsMultipleSelection, selection.contains(indexPath) {
            if delegate?.collectionView(self, shouldDeselectItemAt: indexPath) != false { deselectByTouch(indexPath) }
        } else if delegate?.collectionView(self, shouldSelectItemAt: indexPath) != false {
            for other in selection where other != indexPath && !allowsMultipleSelection { deselectByTouch(other) }
            selectItem(at: indexPath, animated: false, scrollPosition: [])
            delegate?.collectionView(self, didSelectItemAt: indexPath)
        }
        highlighted = nil
        delegate?.collectionView(self, didUnhighlightItemAt: indexPath)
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
