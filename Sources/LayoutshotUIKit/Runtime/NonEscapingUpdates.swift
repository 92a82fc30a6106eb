import Foundation

extension UICollectionView {
    /// Not for apps to call. What `performBatchUpdates` becomes where it is given a closure literal.
    ///
    /// UIKit's closure is optional and yet does not escape, which Swift cannot declare. Apps rely on the second.
    public func _performBatchUpdates(_ updates: () -> Void, completion: ((Bool) -> Void)? = nil) {
        withoutActuallyEscaping(updates) { updates in
            // A subclass may keep the closure, so it is handed one that lets go of the app's in time.
            var pending: (() -> Void)? = updates
            performBatchUpdates({ pending?() }, completion: completion)
            pending = nil
        }
    }
}
