import Foundation

/// What one section of a ``FlowLayout`` does differently. Each nil takes the layout's value of the same name.
public struct FlowSection: Sendable {
    /// The size of every item that has none of its own.
    public var itemSize: CGSize?
    /// Anything but zero makes cells size themselves.
    public var estimatedItemSize: CGSize?
    /// Between lines.
    public var minimumLineSpacing: CGFloat?
    /// The least gap between the items of a line.
    public var minimumInteritemSpacing: CGFloat?
    /// Around the items.
    public var sectionInset: Insets?
    /// Zero means no header.
    public var headerReferenceSize: CGSize?
    /// Zero means no footer.
    public var footerReferenceSize: CGSize?
    /// Backgrounds behind the section, or each line.
    public var decorationItems: [DecorationItem]?
    /// How cells change with their distance from the centre of the view.
    public var effects: Effects?
    /// The size of the item at an index. It wins over the item's `itemSize` field, and must always answer alike.
    public var sizeForItem: (@Sendable (_ item: Int) -> CGSize)?

    package var span: SourceSpan?

    /// Creates overrides.
    public init(
        itemSize: CGSize? = nil, minimumLineSpacing: CGFloat? = nil, minimumInteritemSpacing: CGFloat? = nil,
        sectionInset: Insets? = nil, headerReferenceSize: CGSize? = nil, footerReferenceSize: CGSize? = nil,
        sizeForItem: (@Sendable (_ item: Int) -> CGSize)? = nil
    ) {
        self.itemSize = itemSize
        self.minimumLineSpacing = minimumLineSpacing
        self.minimumInteritemSpacing = minimumInteritemSpacing
        self.sectionInset = sectionInset
        self.headerReferenceSize = headerReferenceSize
        self.footerReferenceSize = footerReferenceSize
        self.sizeForItem = sizeForItem
    }
}
