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

extension LayoutContext {
    /// Throws if the container, the scale or the counts are beyond what any layout can use.
    package func validate() throws {
        let check = ValueCheck()
        try check.positive(container.size, "the view")
        try check.finite(container.safeArea, "the safe area")
        try check.finite(container.contentInset, "contentInset")
        try check.finite(container.layoutMargins, "layoutMargins")
        try check.positive(container.readableWidth, "readableWidth")
        guard LayoutLimits.scales.contains(traits.scale) else {
            throw check.failure("the scale is \(traits.scale.text)", hint: "the limits are 0.1 and 8", rule: .limit)
        }
        guard itemCounts.count <= LayoutLimits.sections else {
            throw check.failure(
                "there are \(itemCounts.count) sections", hint: "the limit is \(LayoutLimits.sections)", rule: .limit)
        }
        var total: Int = 0
        for (section, count) in itemCounts.enumerated() {
            guard (0...LayoutLimits.items - total).contains(count) else {
                throw ValueCheck(section: section).failure(
                    "it cannot have \(count) items", hint: "the limit is \(LayoutLimits.items) in all", rule: .limit)
            }
            total += count
        }
    }
}
