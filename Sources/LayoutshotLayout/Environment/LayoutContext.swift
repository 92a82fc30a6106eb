import Foundation

/// Everything that a layout is given: the view, the traits and the content.
public struct LayoutContext {
    /// The collection view.
    public let container: Container
    /// The device and its settings.
    public let traits: Traits
    /// The number of items in each section.
    public let itemCounts: [Int]

    package let content: any LayoutContent
    package let log: DiagnosticLog

    package init(container: Container, traits: Traits, content: any LayoutContent, log: DiagnosticLog = DiagnosticLog())
    {
        self.container = container
        self.traits = traits
        self.itemCounts = content.itemCounts
        self.content = content
        self.log = log
    }

    /// Creates a context whose items have no fields and do not size themselves.
    public init(container: Container, traits: Traits = Traits(), itemCounts: [Int]) {
        self.init(container: container, traits: traits, content: CountedContent(itemCounts: itemCounts))
    }

    package var grid: PixelGrid { PixelGrid(scale: traits.scale) }

    /// A field of an item as a number; nil when the item lacks it.
    ///
    /// - Throws: If there is no such item, or the field is not a number.
    public func number(_ field: String, section: Int, item: Int) throws -> Double? {
        try requireItem(section: section, item: item)
        return try content.numbers(field, inSection: section)?(item)
    }

    /// The size in points that an element's template wants; nil when it has nothing to measure.
    ///
    /// - Parameters:
    ///   - element: Its frame gives the length on an axis that is not asked for, and the most that a width may be.
    ///   - axes: The axes on which it sizes itself.
    public func preferredSize(of element: LayoutElement, along axes: Set<Axis>) throws -> CGSize? {
        try element.validate(itemCounts: itemCounts)
        return try content.preferredSize(
            for: SizingRequest(
                element: element, sizesWidth: axes.contains(.horizontal), sizesHeight: axes.contains(.vertical),
                maximumWidth: element.frame.width))
    }

    package func requireItem(section: Int, item: Int) throws {
        try ElementID.cell(section: section, item: item).requireItem(among: itemCounts)
    }
}
