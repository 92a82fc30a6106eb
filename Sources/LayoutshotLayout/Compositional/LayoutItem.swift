import Foundation

/// A cell's place in a compositional layout, or a group of such places. As in UIKit, a group is an item too.
///
/// Make one with `item`, `horizontal`, `vertical`, `custom` or `generated`.
public struct LayoutItem: Sendable {
    /// Nil is the whole of the parent's width, or the parent's estimate if that is estimated.
    public var width: LayoutDimension?
    /// Nil is the whole of the parent's height, or the parent's estimate if that is estimated.
    public var height: LayoutDimension?
    /// Shrinks the frame after placement, and moves no sibling. It is ignored along an estimated axis.
    public var contentInsets: Insets
    /// Gaps outside it, which use up room in the parent.
    public var edgeSpacing: EdgeSpacing
    /// Badges, anchored to the inset frame.
    public var supplementaryItems: [SupplementaryItem]

    package var arrangement: Arrangement
    package var span: SourceSpan?

    package init(
        _ arrangement: Arrangement, width: LayoutDimension? = nil, height: LayoutDimension? = nil,
        contentInsets: Insets = .zero, edgeSpacing: EdgeSpacing = EdgeSpacing(),
        supplementaryItems: [SupplementaryItem] = [], span: SourceSpan? = nil
    ) {
        self.arrangement = arrangement
        self.width = width
        self.height = height
        self.contentInsets = contentInsets
        self.edgeSpacing = edgeSpacing
        self.supplementaryItems = supplementaryItems
        self.span = span
    }

    /// The place of one cell.
    public static func item(
        width: LayoutDimension? = nil, height: LayoutDimension? = nil, contentInsets: Insets = .zero,
        edgeSpacing: EdgeSpacing = EdgeSpacing(), supplementaryItems: [SupplementaryItem] = []
    ) -> LayoutItem {
        LayoutItem(
            .cell, width: width, height: height, contentInsets: contentInsets, edgeSpacing: edgeSpacing,
            supplementaryItems: supplementaryItems)
    }

    package subscript(axis: Axis) -> LayoutDimension? { axis == .horizontal ? width : height }
}

extension LayoutItem {
    /// What is inside an item.
    package enum Arrangement: Sendable {
        case cell
        case line(Axis, Subitems, spacing: Spacing)
        /// UIKit's custom group: the same frames every time, whatever the items.
        case custom(any GroupGenerator)
        /// Frames made for the next `count` items, or for all that are left.
        case generated(any GroupGenerator, count: Int?)
    }
}

/// What a horizontal or vertical group holds. An array literal is UIKit's `subitems:`.
public enum Subitems: Sendable, ExpressibleByArrayLiteral {
    /// Goes round the list while there is room. A group that is estimated along its own axis holds it once.
    case cycling([LayoutItem])
    /// UIKit's `subitem:count:`: the group's length is divided equally, whatever the item asks for.
    indirect case dividing(LayoutItem, count: GroupCount)
    /// UIKit's `repeatingSubitem:count:`: the item keeps its own size, whether or not all copies fit.
    indirect case repeating(LayoutItem, count: GroupCount)

    public init(arrayLiteral items: LayoutItem...) {
        self = .cycling(items)
    }

    package var items: [LayoutItem] {
        switch self {
        case .cycling(let items): items
        case .dividing(let item, _), .repeating(let item, _): [item]
        }
    }
}
