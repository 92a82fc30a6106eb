import Foundation

/// The rows of a list section: a self-sizing cell, and a separator inside its bottom edge.
struct ListRows: RowSource {
    let parts: [LayoutElement]
    let variation: RowVariation = .measured

    private let list: ListLayout
    private let metrics: ListMetrics
    private let width: CGFloat
    private let context: SectionContext
    /// The first item that is a row, and not the header.
    private let firstRow: Int

    init(_ list: ListLayout, details: ListDetails, width: CGFloat, context: SectionContext) {
        self.list = list
        self.width = width
        self.context = context
        metrics = ListMetrics(traits: context.layout.traits)
        firstRow = list.headerMode == .firstItemInSection ? 1 : 0
        var cell = LayoutElement(.cell(section: context.index, item: 0), frame: .zero)
        var separator = LayoutElement(
            .decoration("separator", section: context.index), frame: .zero, zIndex: 1)
        cell.list = details
        separator.list = details
        separator.role = .separator
        parts = [cell, separator]
    }

    func row(first: Int, available: Int, measuredBelow: Int) throws -> Row {
        var frame = CGRect(x: 0, y: 0, width: width, height: metrics.minimumRowHeight)
        if first < measuredBelow {
            if first < firstRow { frame.size.height = ListMetrics.headerHeight }
            var cell: LayoutElement = parts[0]
            cell.id.item = first
            cell.contentItem = first
            cell.frame = frame
            refine(&cell)
            let wanted: CGSize = try context.measure(cell, width: false, height: true, widthLimit: width, at: nil)
            frame.size.height = max(frame.height, wanted.height)
        }
        var slots: [Slot] = [Slot(cell: 0, frame: frame)]
        if list.showsSeparators {
            let line: CGRect = frame.shrunk(
                by: metrics.separatorInsets + Insets(top: frame.height - metrics.separatorHeight))
            slots.append(Slot(frame: line, part: 1, ordinal: 0, owner: -1))
        }
        return Row(axis: .vertical, slots: slots, counts: [1, slots.count - 1], size: frame.size)
    }

    func refine(_ element: inout LayoutElement) {
        let item: Int = element.id.item
        let isLast: Bool = item == context.itemCount - 1
        guard element.role == .cell else {
            element.isHidden = item < firstRow || (isLast && list.appearance != .plain)
            return
        }
        element.list?.isHeaderCell = item < firstRow
        guard list.appearance == .insetGrouped, item >= firstRow else { return }
        element.list?.topRadius = item == firstRow ? metrics.cornerRadius : 0
        element.list?.bottomRadius = isLast ? metrics.cornerRadius : 0
    }
}
