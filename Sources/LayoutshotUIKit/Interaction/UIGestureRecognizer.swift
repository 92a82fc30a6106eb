import Foundation

/// A recognizer that no finger ever moves.
@preconcurrency @MainActor
open class UIGestureRecognizer: NSObject {
    public internal(set) weak var view: UIView?
}
