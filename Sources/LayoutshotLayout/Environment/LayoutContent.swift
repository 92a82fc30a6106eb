import Foundation

/// What a layout reads from the content. The scene implements it.
package protocol LayoutContent {
    /// The number of items in each section.
    var itemCounts: [Int] { get }

    /// A field of a section's items as a number, by item index; nil when no item has the field.
    ///
    /// The closure is called for every item, perhaps millions, so it must be O(1) and cheap. It returns nil for an
    /// item without the field, and throws for one whose value is not a number.
    func numbers(_ field: String, inSection section: Int) throws -> ((Int) throws -> Double?)?

    /// The `itemSize` of a section's items, on the same terms as `numbers`.
    func itemSizes(inSection section: Int) throws -> ((Int) throws -> CGSize?)?

    /// The size that an element wants, or nil when it has nothing to measure. Answers must not change, and are asked
    /// for again and again, so memoise them.
    func preferredSize(for request: SizingRequest) throws -> CGSize?
}

/// Asks an element to size itself on one axis or both.
package struct SizingRequest {
    /// Its frame's size holds the fixed length on an axis that is not asked for, and the estimate on one that is.
    package var element: LayoutElement
    package var sizesWidth: Bool
    package var sizesHeight: Bool
    /// Where text wraps when the width is asked for.
    package var maximumWidth: CGFloat

    package init(element: LayoutElement, sizesWidth: Bool, sizesHeight: Bool, maximumWidth: CGFloat) {
        self.element = element
        self.sizesWidth = sizesWidth
        self.sizesHeight = sizesHeight
        self.maximumWidth = maximumWidth
    }
}

/// Content that is only counts: no item has fields or sizes itself.
package struct CountedContent: LayoutContent {
    package let itemCounts: [Int]

    package init(itemCounts: [Int]) {
        self.itemCounts = itemCounts
    }

    package func numbers(_ field: String, inSection section: Int) -> ((Int) throws -> Double?)? { nil }
    package func itemSizes(inSection section: Int) -> ((Int) throws -> CGSize?)? { nil }
    package func preferredSize(for request: SizingRequest) -> CGSize? { nil }
}
