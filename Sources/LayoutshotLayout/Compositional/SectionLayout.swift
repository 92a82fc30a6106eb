import Foundation

/// Whether and how a section scrolls across the layout's axis.
public enum OrthogonalScrollingBehavior: String, CaseIterable, Hashable, Sendable {
    /// It does not.
    case none
    /// It comes to rest anywhere.
    case continuous
    /// It glides, and comes to rest on a group's leading edge.
    case continuousGroupLeadingBoundary
    /// It moves a screenful at a time.
    case paging
    /// It moves a group at a time.
    case groupPaging
    /// It moves a group at a time, and centres it.
    case groupPagingCentered
}

/// One section of a compositional layout: a group that repeats, or a list.
public struct SectionLayout: Sendable {
    package enum Body: Sendable {
        case group(LayoutItem)
        case list(ListLayout)
    }

    /// Between the section's cells and its edges, headers and footers. A list's are added to its own margins.
    public var contentInsets: Insets
    /// Between one top group and the next, in points.
    public var interGroupSpacing: CGFloat
    /// Whether and how the groups scroll across the layout's axis.
    public var orthogonalScrollingBehavior: OrthogonalScrollingBehavior
    /// Headers, footers and side views.
    public var boundarySupplementaryItems: [BoundaryItem]
    /// Backgrounds.
    public var decorationItems: [DecorationItem]
    /// Whether boundary items keep inside the section's side insets.
    public var supplementariesFollowContentInsets: Bool = true
    /// What the section's side insets are measured from.
    public var contentInsetsReference: ContentInsetsReference = .automatic
    /// Anything but `automatic` is what boundary items reach to, whatever the section's insets.
    public var supplementaryContentInsetsReference: ContentInsetsReference = .automatic
    /// Whether the whole section, such as a row of chips, stays at the edge until the next such section pushes it off.
    ///
    /// UIKit has no such setting; there it takes a pinned header that holds a scroll view.
    public var pinToVisibleBounds: Bool = false
    /// How many cells at the start of each group stay in view while a wider group scrolls across the layout's axis.
    ///
    /// UIKit has no such setting; there it takes a layout of your own.
    public var pinnedColumns: Int = 0
    /// How cells change with their distance from the centre of the view.
    public var effects: Effects?
    /// UIKit's `visibleItemsInvalidationHandler`. It runs after `effects`.
    public var visibleItemsHandler: VisibleItemsHandler?

    package var body: Body
    package var span: SourceSpan?

    /// Creates a section that repeats `group` until its items run out.
    public init(
        group: LayoutItem, contentInsets: Insets = .zero, interGroupSpacing: CGFloat = 0,
        orthogonalScrollingBehavior: OrthogonalScrollingBehavior = .none,
        boundarySupplementaryItems: [BoundaryItem] = [], decorationItems: [DecorationItem] = [], effects: Effects? = nil
    ) {
        body = .group(group)
        self.contentInsets = contentInsets
        self.interGroupSpacing = interGroupSpacing
        self.orthogonalScrollingBehavior = orthogonalScrollingBehavior
        self.boundarySupplementaryItems = boundarySupplementaryItems
        self.decorationItems = decorationItems
        self.effects = effects
    }

    /// Creates a list section. It needs a layout that scrolls vertically.
    public init(list: ListLayout) {
        self.init(group: .item())
        body = .list(list)
    }
}
