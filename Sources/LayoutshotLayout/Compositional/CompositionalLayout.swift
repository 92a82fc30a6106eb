import Foundation

/// UIKit's `UICollectionViewCompositionalLayout`, with the rules of iOS 16 and later.
///
/// A section whose cells do not size themselves costs memory for one group, however many items it has, and a query
/// is O(log n + visible).
public struct CompositionalLayout: Sendable {
    /// Chooses the layout of the section at an index. Nil is allowed only for a section with no items.
    public typealias SectionProvider =
        @Sendable (_ section: Int, _ environment: LayoutEnvironment) throws ->
        SectionLayout?

    /// The axis that sections follow each other along.
    public var scrollDirection: Axis
    /// Between one section and the next, in points.
    public var interSectionSpacing: CGFloat
    /// What sections are measured from across the scroll axis.
    public var contentInsetsReference: ContentInsetsReference
    /// Headers and footers of the whole layout.
    public var boundarySupplementaryItems: [BoundaryItem]
    /// Chooses each section's layout.
    public var sectionProvider: SectionProvider

    package var span: SourceSpan?

    /// Creates a layout that chooses each section's layout from its index, the container and the traits.
    public init(
        scrollDirection: Axis = .vertical, interSectionSpacing: CGFloat = 0,
        contentInsetsReference: ContentInsetsReference = .safeArea, boundarySupplementaryItems: [BoundaryItem] = [],
        sectionProvider: @escaping SectionProvider
    ) {
        self.scrollDirection = scrollDirection
        self.interSectionSpacing = interSectionSpacing
        self.contentInsetsReference = contentInsetsReference
        self.boundarySupplementaryItems = boundarySupplementaryItems
        self.sectionProvider = sectionProvider
    }

    /// Creates a layout whose sections are all alike. With nil, each section of a scene must bring its own.
    public init(section: SectionLayout? = nil, scrollDirection: Axis = .vertical, interSectionSpacing: CGFloat = 0) {
        self.init(scrollDirection: scrollDirection, interSectionSpacing: interSectionSpacing) { _, _ in section }
    }
}
