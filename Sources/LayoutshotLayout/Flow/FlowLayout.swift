import Foundation

/// UIKit's `UICollectionViewFlowLayout`. Lengths are points, and the element kinds are `header` and `footer`.
///
/// A section of equal items costs memory for one line, however many items it has.
public struct FlowLayout: Sendable {
    /// The boundary that section insets are measured from, across the scroll axis.
    public enum SectionInsetReference: String, CaseIterable, Hashable, Sendable {
        case fromContentInset, fromSafeArea, fromLayoutMargins
    }

    /// An `estimatedItemSize` that turns self-sizing on and takes `itemSize` as the estimate.
    public static let automaticSize: CGSize = .init(
        width: CGFloat.greatestFiniteMagnitude, height: .greatestFiniteMagnitude)

    /// The axis that lines follow each other along.
    public var scrollDirection: Axis
    /// The size of every item that has none of its own.
    public var itemSize: CGSize
    /// Anything but zero makes cells size themselves.
    public var estimatedItemSize: CGSize = .zero
    /// Between lines.
    public var minimumLineSpacing: CGFloat
    /// The least gap between the items of a line.
    public var minimumInteritemSpacing: CGFloat
    /// Around each section's items, inside its header and footer.
    public var sectionInset: Insets
    /// What `sectionInset` is measured from.
    public var sectionInsetReference: SectionInsetReference = .fromContentInset
    /// Only its length along the scroll axis counts; zero means no header.
    public var headerReferenceSize: CGSize = .zero
    /// Only its length along the scroll axis counts; zero means no footer.
    public var footerReferenceSize: CGSize = .zero
    /// Whether a header stays in view for as long as its section does.
    public var sectionHeadersPinToVisibleBounds: Bool = false
    /// Whether a footer stays in view for as long as its section does.
    public var sectionFootersPinToVisibleBounds: Bool = false
    /// Whether a fling moves by one viewport.
    public var isPagingEnabled: Bool = false
    /// Whether a fling comes to rest with a cell in the centre of the view.
    public var snapsToCenter: Bool = false
    /// Backgrounds behind each section, or each line.
    public var decorationItems: [DecorationItem] = []
    /// How cells change with their distance from the centre of the view.
    public var effects: Effects?
    /// What the section at an index does differently, as UIKit's delegate says.
    public var sectionProvider: (@Sendable (_ section: Int, _ environment: LayoutEnvironment) throws -> FlowSection?)?

    package var span: SourceSpan?

    /// Creates a layout; the defaults are UIKit's.
    public init(
        scrollDirection: Axis = .vertical, itemSize: CGSize = CGSize(width: 50, height: 50),
        minimumLineSpacing: CGFloat = 10, minimumInteritemSpacing: CGFloat = 10, sectionInset: Insets = .zero
    ) {
        self.scrollDirection = scrollDirection
        self.itemSize = itemSize
        self.minimumLineSpacing = minimumLineSpacing
        self.minimumInteritemSpacing = minimumInteritemSpacing
        self.sectionInset = sectionInset
    }
}
