import Foundation
import LayoutshotLayout

public typealias NSCollectionLayoutGroupCustomItemProvider = (any NSCollectionLayoutEnvironment) ->
    [NSCollectionLayoutGroupCustomItem]

/// Items in a row, in a column, or at frames of the app's choosing.
open class NSCollectionLayoutGroup: NSCollectionLayoutItem {
    enum Filling: Hashable {
        case cycling
        case dividing(count: Int)
        case repeating(count: Int)
    }

    open var interItemSpacing: NSCollectionLayoutSpacing? = .fixed(0)
    public private(set) var subitems: [NSCollectionLayoutItem] = []

    open override var supplementaryItems: [NSCollectionLayoutSupplementaryItem] {
        get { badges }
        set { badges = newValue.map { $0.duplicate() } }
    }

    private(set) var axis: Axis = .horizontal
    private(set) var filling: Filling = .cycling
    private(set) var itemProvider: NSCollectionLayoutGroupCustomItemProvider?

    open class func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> Self {
        line(.horizontal, layoutSize, subitems, .cycling)
    }

    open class func horizontal(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int) -> Self
    {
        line(.horizontal, layoutSize, [subitem], .dividing(count: count))
    }

    open class func horizontal(layoutSize: NSCollectionLayoutSize, repeatingSubitem: NSCollectionLayoutItem, count: Int)
        -> Self
    {
        line(.horizontal, layoutSize, [repeatingSubitem], .repeating(count: count))
    }

    open class func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> Self {
        line(.vertical, layoutSize, subitems, .cycling)
    }

    open class func vertical(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int) -> Self {
        line(.vertical, layoutSize, [subitem], .dividing(count: count))
    }

    open class func vertical(layoutSize: NSCollectionLayoutSize, repeatingSubitem: NSCollectionLayoutItem, count: Int)
        -> Self
    {
        line(.vertical, layoutSize, [repeatingSubitem], .repeating(count: count))
    }

    open class func custom(
        layoutSize: NSCollectionLayoutSize, itemProvider: @escaping NSCollectionLayoutGroupCustomItemProvider
    ) -> Self {
        let group: Self = line(.horizontal, layoutSize, [], .cycling)
        group.itemProvider = itemProvider
        return group
    }

    open func visualDescription() -> String {
        Host.current.warnOfNoEffect("visualDescription()", hint: "render with --wireframe --annotate to see the groups")
        return ""
    }

    private class func line(
        _ axis: Axis, _ size: NSCollectionLayoutSize, _ subitems: [NSCollectionLayoutItem], _ filling: Filling
    ) -> Self {
        let group = Self(_blank: ())
        group.axis = axis
        group.size = size
        group.filling = filling
        group.subitems = subitems.map { $0.duplicate() }
        if case .dividing(let count) = filling, count > 0, let item = group.subitems.first {
            // UIKit's `subitems` reads back the share that the item gets.
            let share: CGFloat = 1 / CGFloat(count)
            item.size = NSCollectionLayoutSize(
                widthDimension: axis == .horizontal ? .fractionalWidth(share) : item.size.widthDimension,
                heightDimension: axis == .vertical ? .fractionalHeight(share) : item.size.heightDimension)
        }
        return group
    }

    override func duplicate() -> Self {
        let copy: Self = super.duplicate()
        copy.axis = axis
        copy.filling = filling
        copy.itemProvider = itemProvider
        copy.interItemSpacing = interItemSpacing
        copy.subitems = subitems.map { $0.duplicate() }
        return copy
    }

    override var contents: [AnyHashable?] { super.contents + [axis, filling, interItemSpacing, subitems] }
}

/// One frame of a custom group, from the group's outer corner.
open class NSCollectionLayoutGroupCustomItem: _LayoutPart {
    public let frame: CGRect
    public let zIndex: Int

    public init(frame: CGRect, zIndex: Int) {
        self.frame = frame
        self.zIndex = zIndex
    }
    public convenience init(frame: CGRect) { self.init(frame: frame, zIndex: 0) }

    var lowered: GeneratedItem { GeneratedItem(frame: frame, zIndex: zIndex) }

    override var contents: [AnyHashable?] { [lowered] }
}
