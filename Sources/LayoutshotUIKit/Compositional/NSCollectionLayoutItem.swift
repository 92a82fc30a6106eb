import Foundation
import LayoutshotLayout

/// A cell's place in a compositional layout. Groups and sections keep copies, so later changes do not reach them.
open class NSCollectionLayoutItem: _LayoutPart {
    open var contentInsets: NSDirectionalEdgeInsets = .zero
    open var edgeSpacing: NSCollectionLayoutEdgeSpacing? = NSCollectionLayoutEdgeSpacing(
        leading: .fixed(0), top: .fixed(0), trailing: .fixed(0), bottom: .fixed(0))
    open var layoutSize: NSCollectionLayoutSize { size }
    open var supplementaryItems: [NSCollectionLayoutSupplementaryItem] { badges }

    var size: NSCollectionLayoutSize = .whole
    var badges: [NSCollectionLayoutSupplementaryItem] = []

    // As in UIKit, every public initializer is a convenience, which subclasses inherit.
    public override init() {}

    /// Not for apps: it lets a copy keep its class.
    public required convenience init(_blank: Void) { self.init() }

    public convenience init(layoutSize: NSCollectionLayoutSize) {
        self.init(layoutSize: layoutSize, supplementaryItems: [])
    }

    public convenience init(
        layoutSize: NSCollectionLayoutSize, supplementaryItems: [NSCollectionLayoutSupplementaryItem]
    ) {
        self.init()
        size = layoutSize
        badges = supplementaryItems.map { $0.duplicate() }
    }

    open override func copy(with zone: NSZone? = nil) -> Any { duplicate() }

    func duplicate() -> Self {
        let copy = Self(_blank: ())
        copy.size = size
        copy.contentInsets = contentInsets
        copy.edgeSpacing = edgeSpacing
        copy.badges = badges.map { $0.duplicate() }
        return copy
    }

    override var contents: [AnyHashable?] { [size, contentInsets.lowered, edgeSpacing, badges] }
}

/// A badge or other view that is anchored to an item or a group.
open class NSCollectionLayoutSupplementaryItem: NSCollectionLayoutItem {
    open var zIndex: Int = 1
    public internal(set) var elementKind: String = ""
    public private(set) var containerAnchor: NSCollectionLayoutAnchor = .init(edges: [])
    public private(set) var itemAnchor: NSCollectionLayoutAnchor?

    public convenience init(
        layoutSize: NSCollectionLayoutSize, elementKind: String, containerAnchor: NSCollectionLayoutAnchor
    ) {
        self.init(layoutSize: layoutSize)
        self.elementKind = elementKind
        self.containerAnchor = containerAnchor
    }

    public convenience init(
        layoutSize: NSCollectionLayoutSize, elementKind: String, containerAnchor: NSCollectionLayoutAnchor,
        itemAnchor: NSCollectionLayoutAnchor
    ) {
        self.init(layoutSize: layoutSize, elementKind: elementKind, containerAnchor: containerAnchor)
        self.itemAnchor = itemAnchor
    }

    override func duplicate() -> Self {
        let copy: Self = super.duplicate()
        copy.zIndex = zIndex
        copy.elementKind = elementKind
        copy.containerAnchor = containerAnchor
        copy.itemAnchor = itemAnchor
        return copy
    }

    override var contents: [AnyHashable?] { super.contents + [zIndex, elementKind, containerAnchor, itemAnchor] }
}

/// A header, footer or side view.
open class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutSupplementaryItem {
    open var extendsBoundary: Bool = true
    open var pinToVisibleBounds: Bool = false
    public private(set) var alignment: NSRectAlignment = .none
    public private(set) var offset: CGPoint = .zero

    public convenience init(layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment) {
        self.init(layoutSize: layoutSize, elementKind: elementKind, alignment: alignment, absoluteOffset: .zero)
    }

    public convenience init(
        layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment, absoluteOffset: CGPoint
    ) {
        self.init(layoutSize: layoutSize)
        self.elementKind = elementKind
        self.alignment = alignment
        offset = absoluteOffset
    }

    override func duplicate() -> Self {
        let copy: Self = super.duplicate()
        copy.extendsBoundary = extendsBoundary
        copy.pinToVisibleBounds = pinToVisibleBounds
        copy.alignment = alignment
        copy.offset = offset
        return copy
    }

    override var contents: [AnyHashable?] {
        super.contents + [extendsBoundary, pinToVisibleBounds, alignment, offset.x, offset.y]
    }
}

/// A background behind a section. The template that is named as its kind draws it.
open class NSCollectionLayoutDecorationItem: NSCollectionLayoutItem {
    open var zIndex: Int = 0
    public private(set) var elementKind: String = ""

    open class func background(elementKind: String) -> Self {
        let item = Self(_blank: ())
        item.elementKind = elementKind
        return item
    }

    override func duplicate() -> Self {
        let copy: Self = super.duplicate()
        copy.zIndex = zIndex
        copy.elementKind = elementKind
        return copy
    }

    override var contents: [AnyHashable?] { super.contents + [zIndex, elementKind] }
}
