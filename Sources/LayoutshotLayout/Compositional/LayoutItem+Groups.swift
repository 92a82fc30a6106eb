import Foundation

extension LayoutItem {
    /// A group that lays its subitems out from leading to trailing.
    public static func horizontal(
        width: LayoutDimension? = nil, height: LayoutDimension? = nil, subitems: Subitems,
        interItemSpacing: Spacing = 0, contentInsets: Insets = .zero, edgeSpacing: EdgeSpacing = EdgeSpacing(),
        supplementaryItems: [SupplementaryItem] = []
    ) -> LayoutItem {
        LayoutItem(
            .line(.horizontal, subitems, spacing: interItemSpacing), width: width, height: height,
            contentInsets: contentInsets, edgeSpacing: edgeSpacing, supplementaryItems: supplementaryItems)
    }

    /// A group that lays its subitems out from top to bottom.
    public static func vertical(
        width: LayoutDimension? = nil, height: LayoutDimension? = nil, subitems: Subitems,
        interItemSpacing: Spacing = 0, contentInsets: Insets = .zero, edgeSpacing: EdgeSpacing = EdgeSpacing(),
        supplementaryItems: [SupplementaryItem] = []
    ) -> LayoutItem {
        var group: LayoutItem = horizontal(
            width: width, height: height, subitems: subitems, contentInsets: contentInsets, edgeSpacing: edgeSpacing,
            supplementaryItems: supplementaryItems)
        group.arrangement = .line(.vertical, subitems, spacing: interItemSpacing)
        return group
    }

    /// UIKit's custom group: frames from the group's outer corner, repeated for as long as there are items.
    public static func custom(
        width: LayoutDimension? = nil, height: LayoutDimension? = nil, frames: [GeneratedItem]
    ) -> LayoutItem {
        custom(width: width, height: height) { _ in frames }
    }

    /// UIKit's custom group with frames that depend on the group's size.
    ///
    /// The insets are reported to `frames` and not applied again.
    public static func custom(
        width: LayoutDimension? = nil, height: LayoutDimension? = nil, contentInsets: Insets = .zero,
        frames: @escaping @Sendable (GeneratorInput) throws -> [GeneratedItem]
    ) -> LayoutItem {
        LayoutItem(.custom(CustomFrames(frames)), width: width, height: height, contentInsets: contentInsets)
    }

    /// A group whose frames come from a generator, such as ``Masonry``.
    ///
    /// - Parameters:
    ///   - generator: Makes the frames, and may set the group's length along the scroll axis.
    ///   - width: The group's width.
    ///   - height: The group's height.
    ///   - count: How many items each such group takes; nil for all that are left.
    ///   - contentInsets: Reported to the generator. The built-in ones keep inside them.
    public static func generated(
        _ generator: any GroupGenerator, width: LayoutDimension? = nil, height: LayoutDimension? = nil,
        count: Int? = nil, contentInsets: Insets = .zero
    ) -> LayoutItem {
        LayoutItem(.generated(generator, count: count), width: width, height: height, contentInsets: contentInsets)
    }
}
