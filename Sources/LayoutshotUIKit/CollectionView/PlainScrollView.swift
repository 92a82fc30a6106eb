/// Not for apps to name. Swift cannot narrow the type of a property in a subclass, as `UICollectionView.delegate` does.
@preconcurrency @MainActor
public protocol _PlainScrollView: AnyObject {}

extension UIScrollView: _PlainScrollView {}

extension _PlainScrollView where Self: UIScrollView {
    public var delegate: (any UIScrollViewDelegate)? {
        get { activeDelegate }
        set {
            if let view = self as? UICollectionView { view.delegate = newValue as? any UICollectionViewDelegate }
            plainDelegate = newValue
        }
    }
}
