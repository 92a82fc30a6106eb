import Foundation
import LayoutshotLayout

/// The room that a section or a custom group has, in points.
@preconcurrency @MainActor
public protocol NSCollectionLayoutContainer: NSObjectProtocol {
    var contentSize: CGSize { get }
    var effectiveContentSize: CGSize { get }
    var contentInsets: NSDirectionalEdgeInsets { get }
    var effectiveContentInsets: NSDirectionalEdgeInsets { get }
}

/// What a section's layout is chosen from.
@preconcurrency @MainActor
public protocol NSCollectionLayoutEnvironment: NSObjectProtocol {
    var container: any NSCollectionLayoutContainer { get }
    var traitCollection: UITraitCollection { get }
}

final class ProvidedEnvironment: NSObject, NSCollectionLayoutEnvironment, NSCollectionLayoutContainer {
    let contentSize: CGSize
    let contentInsets: NSDirectionalEdgeInsets
    let traitCollection: UITraitCollection

    init(size: CGSize, insets: Insets = .zero, traits: Traits) {
        contentSize = size
        contentInsets = NSDirectionalEdgeInsets(insets)
        traitCollection = UITraitCollection(traits)
    }

    convenience init(_ environment: LayoutEnvironment) {
        self.init(size: environment.containerSize, traits: environment.traits)
    }

    var container: any NSCollectionLayoutContainer { self }
    var effectiveContentSize: CGSize { CGRect(origin: .zero, size: contentSize).shrunk(by: contentInsets.lowered).size }
    var effectiveContentInsets: NSDirectionalEdgeInsets { contentInsets }
}

@preconcurrency @MainActor
public protocol UIDynamicItem: NSObjectProtocol {
    var center: CGPoint { get set }
    var bounds: CGRect { get }
    var transform: CGAffineTransform { get set }
}

/// An element that a `visibleItemsInvalidationHandler` may change.
@preconcurrency @MainActor
public protocol NSCollectionLayoutVisibleItem: UIDynamicItem {
    var alpha: CGFloat { get set }
    var zIndex: Int { get set }
    var isHidden: Bool { get set }
    var transform3D: CATransform3D { get set }
    var name: String { get }
    var indexPath: IndexPath { get }
    var frame: CGRect { get }
    var representedElementCategory: UICollectionView.ElementCategory { get }
    var representedElementKind: String? { get }
}

/// Unlike that of layout attributes, a visible item's frame leaves its transform out.
final class VisibleItem: UICollectionViewLayoutAttributes, NSCollectionLayoutVisibleItem {
    var name: String { representedElementKind ?? "" }

    override var frame: CGRect {
        get { plainFrame }
        set { plainFrame = newValue }
    }
}
