import Foundation

/// A built-in layout under another framework's name. It changes no frame, so the engine still answers for it directly.
package protocol RenamedLayout {
    /// The class that conforms, as opposed to an app's subclass of it.
    static var renamedClass: AnyClass { get }
}

// AppKit has these two properties as optionals. Its module hides ours behind its own, and reaches them by these names.
extension UICollectionViewLayoutAttributes {
    package var requiredIndexPath: IndexPath {
        get { indexPath }
        set { indexPath = newValue }
    }
}

extension UICollectionView {
    package var requiredLayout: UICollectionViewLayout {
        get { collectionViewLayout }
        set { collectionViewLayout = newValue }
    }
}
