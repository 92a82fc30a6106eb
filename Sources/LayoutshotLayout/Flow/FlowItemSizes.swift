import Foundation

/// Where the items of a flow section get their sizes.
struct FlowItemSizes {
    /// The size, or with self-sizing the estimate, of an item that has none of its own.
    let common: CGSize
    /// The greatest width and the greatest height, before self-sizing.
    let largest: CGSize
    let sizesItself: Bool
    /// Nil when all items have the common size.
    private let own: ((Int) throws -> CGSize?)?

    /// O(n) if items have sizes of their own, to learn whether those are all equal.
    init(_ section: FlowSection, of layout: FlowLayout, context: SectionContext) throws {
        let check: ValueCheck = context.check()
        let estimate: CGSize = section.estimatedItemSize ?? layout.estimatedItemSize
        sizesItself = estimate != .zero
        let isEstimate: Bool = sizesItself && estimate != FlowLayout.automaticSize
        let fallback: CGSize = isEstimate ? estimate : section.itemSize ?? layout.itemSize
        let given: ((Int) throws -> CGSize?)? =
            try section.sizeForItem ?? context.layout.content.itemSizes(inSection: context.index)
        guard let given else {
            try check.positive(fallback, isEstimate ? "estimatedItemSize" : "itemSize")
            common = fallback
            largest = fallback
            own = nil
            return
        }
        let first: CGSize = try given(0) ?? fallback
        var isUniform: Bool = first.width > 0 && first.height > 0
        var largest: CGSize = .zero
        for item in 0..<context.itemCount {
            let size: CGSize = try given(item) ?? fallback
            if !(min(size.width, size.height) >= 0 && size.width + size.height <= LayoutLimits.length) {
                try check.notNegative(size, "the size of item \(item)")
            }
            isUniform = isUniform && size.width == first.width && size.height == first.height
            largest = CGSize(width: max(largest.width, size.width), height: max(largest.height, size.height))
        }
        self.largest = largest
        (common, own) = isUniform ? (first, nil) : (fallback, given)
    }

    /// Whether every item has one size for good, which UIKit lays out as a grid.
    var isUniform: Bool { own == nil && !sizesItself }
    var variation: RowVariation { own != nil ? .byItem : sizesItself ? .measured : .uniform }

    /// Before self-sizing.
    func size(ofItem item: Int) throws -> CGSize { try own?(item) ?? common }
}
