import Foundation

/// A recognizer that no finger ever moves. Asking it gives zero, with a warning.
public final class UIPanGestureRecognizer: NSObject {
    public enum State: Int, Sendable { case possible, began, changed, ended, cancelled, failed }

    public var state: State { .possible }

    public func velocity(in view: UIView?) -> CGPoint { stillness() }
    public func translation(in view: UIView?) -> CGPoint { stillness() }
    public func location(in view: UIView?) -> CGPoint { stillness() }

    private func stillness() -> CGPoint {
        Host.current.warnOfNoEffect("panGestureRecognizer", hint: "use the velocity that targetContentOffset is given")
        return .zero
    }
}

extension UIScrollView {
    public var panGestureRecognizer: UIPanGestureRecognizer { UIPanGestureRecognizer() }
}

extension UICollectionView {
    public var hasActiveDrag: Bool { false }
    public var hasActiveDrop: Bool { false }
    public var hasUncommittedUpdates: Bool { batch != nil }
    public var isEditing: Bool { false }
}
