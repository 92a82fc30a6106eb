import LayoutshotUIKit

/// What a layout asks of AppKit's collection view.
extension UICollectionView {
    public typealias SupplementaryElementKind = String
    public typealias DecorationElementKind = String
    public typealias UpdateAction = UICollectionViewUpdateItem.Action

    @_disfavoredOverload public var collectionViewLayout: UICollectionViewLayout? {
        get { requiredLayout }
        set { requiredLayout = newValue ?? UICollectionViewLayout() }
    }

    public var visibleRect: CGRect { bounds }
    public var enclosingScrollView: NSScrollView? { NSScrollView(around: self) }
    public var selectionIndexPaths: Set<IndexPath> { Set(indexPathsForSelectedItems ?? []) }
    public var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection { effectiveUserInterfaceLayoutDirection }
}

extension UICollectionView.ElementCategory {
    public static var item: Self { .cell }
}

/// The measurements of the scroll view around a collection view. Its scrollers take no room.
@preconcurrency @MainActor
public final class NSScrollView {
    private let view: UICollectionView

    init(around view: UICollectionView) { self.view = view }

    public var frame: CGRect { view.frame }
    public var bounds: CGRect { CGRect(origin: .zero, size: view.bounds.size) }
    /// In AppKit this is the size of what is visible, and not that of the document.
    public var contentSize: CGSize { view.bounds.size }
    public var contentInsets: UIEdgeInsets { view.adjustedContentInset }
    public var documentVisibleRect: CGRect { view.bounds }
    public var contentView: NSClipView { NSClipView(frame: bounds, bounds: view.bounds) }
}

/// The measurements of the view that shows a part of the document.
public struct NSClipView: Sendable {
    public let frame: CGRect
    /// Its origin is how far the document has scrolled.
    public let bounds: CGRect

    public var documentVisibleRect: CGRect { bounds }
}
