// What `import AppKit` means in a file of layouts. The two frameworks lay out alike, so most names stand for UIKit's
// classes, and the parts of a compositional layout have the same names in both.
@_exported import LayoutshotUIKit

public typealias NSCollectionView = UICollectionView
public typealias NSCollectionViewDataSource = UICollectionViewDataSource
public typealias NSCollectionViewDelegate = UICollectionViewDelegate
public typealias NSCollectionViewDelegateFlowLayout = UICollectionViewDelegateFlowLayout
public typealias NSCollectionViewLayout = UICollectionViewLayout
public typealias NSCollectionViewLayoutAttributes = UICollectionViewLayoutAttributes
public typealias NSCollectionViewLayoutInvalidationContext = UICollectionViewLayoutInvalidationContext
public typealias NSCollectionViewFlowLayoutInvalidationContext = UICollectionViewFlowLayoutInvalidationContext
public typealias NSCollectionViewUpdateItem = UICollectionViewUpdateItem
public typealias NSCollectionElementCategory = UICollectionView.ElementCategory
public typealias NSCollectionViewCompositionalLayoutConfiguration = UICollectionViewCompositionalLayoutConfiguration
public typealias NSCollectionViewCompositionalLayoutSectionProvider = UICollectionViewCompositionalLayoutSectionProvider
public typealias NSCollectionLayoutSectionOrthogonalScrollingBehavior =
    UICollectionLayoutSectionOrthogonalScrollingBehavior
public typealias NSUserInterfaceLayoutDirection = UIUserInterfaceLayoutDirection

// swift-format-ignore: AlwaysUseLowerCamelCase
public let NSDirectionalEdgeInsetsZero: NSDirectionalEdgeInsets = .zero

/// Not for apps to name. The build plugin puts it in place of `NSEdgeInsetsMake`, whose result is Foundation's type.
public func _edgeInsets(_ top: CGFloat, _ left: CGFloat, _ bottom: CGFloat, _ right: CGFloat) -> UIEdgeInsets {
    UIEdgeInsets(top: top, left: left, bottom: bottom, right: right)
}

@available(*, unavailable, message: "it does not run here; a flow or a compositional layout can make the same grid")
open class NSCollectionViewGridLayout: UICollectionViewLayout {}
