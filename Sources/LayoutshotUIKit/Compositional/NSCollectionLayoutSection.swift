import Foundation
import LayoutshotLayout

public typealias NSCollectionLayoutSectionVisibleItemsInvalidationHandler = (
    [any NSCollectionLayoutVisibleItem], CGPoint, any NSCollectionLayoutEnvironment
) -> Void

public enum UICollectionLayoutSectionOrthogonalScrollingBehavior: Int, Sendable {
    case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered

    var lowered: OrthogonalScrollingBehavior { OrthogonalScrollingBehavior.allCases[rawValue] }
}

/// How an orthogonal section feels under the finger. Anything but the normal rate with bouncing gives a warning.
@preconcurrency @MainActor
open class UICollectionLayoutSectionOrthogonalScrollingProperties: NSObject {
    public enum Bounce: Int, Sendable { case automatic, always, never }

    public struct DecelerationRate: RawRepresentable, Hashable, Sendable {
        public let rawValue: CGFloat

        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        public static let automatic: Self = .init(rawValue: -1)
        public static let normal: Self = .init(rawValue: UIScrollView.DecelerationRate.normal.rawValue)
        public static let fast: Self = .init(rawValue: UIScrollView.DecelerationRate.fast.rawValue)
    }

    open var bounce: Bounce = .automatic
    open var decelerationRate: DecelerationRate = .automatic
}

/// One section of a compositional layout: a group that repeats, or a list.
open class NSCollectionLayoutSection: _LayoutPart {
    open var contentInsets: NSDirectionalEdgeInsets = .zero
    open var interGroupSpacing: CGFloat = 0
    open var contentInsetsReference: UIContentInsetsReference = .automatic
    open var supplementaryContentInsetsReference: UIContentInsetsReference = .automatic
    open var supplementariesFollowContentInsets: Bool = true
    open var orthogonalScrollingBehavior: UICollectionLayoutSectionOrthogonalScrollingBehavior = .none
    open var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
    open var decorationItems: [NSCollectionLayoutDecorationItem] = []
    open var visibleItemsInvalidationHandler: NSCollectionLayoutSectionVisibleItemsInvalidationHandler?
    public let orthogonalScrollingProperties: UICollectionLayoutSectionOrthogonalScrollingProperties = .init()

    private(set) var group: NSCollectionLayoutGroup?
    var listSection: ListSection?

    public override init() {}

    /// Not for apps: it lets a copy keep its class.
    public required convenience init(_blank: Void) { self.init() }

    public convenience init(group: NSCollectionLayoutGroup) {
        self.init()
        self.group = group.duplicate()
    }

    open override func copy(with zone: NSZone? = nil) -> Any { duplicate() }

    func duplicate() -> Self {
        let copy = Self(_blank: ())
        copy.group = group
        copy.listSection = listSection
        copy.contentInsets = contentInsets
        copy.interGroupSpacing = interGroupSpacing
        copy.contentInsetsReference = contentInsetsReference
        copy.supplementaryContentInsetsReference = supplementaryContentInsetsReference
        copy.supplementariesFollowContentInsets = supplementariesFollowContentInsets
        copy.orthogonalScrollingBehavior = orthogonalScrollingBehavior
        copy.orthogonalScrollingProperties.bounce = orthogonalScrollingProperties.bounce
        copy.orthogonalScrollingProperties.decelerationRate = orthogonalScrollingProperties.decelerationRate
        copy.boundarySupplementaryItems = boundarySupplementaryItems.map { $0.duplicate() }
        copy.decorationItems = decorationItems.map { $0.duplicate() }
        copy.visibleItemsInvalidationHandler = visibleItemsInvalidationHandler
        return copy
    }

    override var contents: [AnyHashable?] {
        [
            group, listSection?.layout, contentInsets.lowered, interGroupSpacing, contentInsetsReference,
            supplementaryContentInsetsReference, supplementariesFollowContentInsets, orthogonalScrollingBehavior,
            boundarySupplementaryItems, decorationItems,
        ]
    }
}
