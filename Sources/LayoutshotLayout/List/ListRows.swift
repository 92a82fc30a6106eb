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
        metrics = details.metrics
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
        // An unmeasured first row is the pattern for all the others, so it is not yet a header.
        let isHeader: Bool = first < min(firstRow, measuredBelow)
        var frame = CGRect(x: 0, y: 0, width: width, height: (isHeader ? metrics.header : metrics.row).minimumHeight)
        if !isHeader { frame = frame.shrunk(by: list.rowInsets(in: context.layout.container)) }
        if first < measuredBelow {
            var cell: LayoutElement = parts[0]
            cell.id.item = first
            cell.contentItem = first
            cell.frame = frame
            refine(&cell)
            frame.size = try context.measure(cell, width: false, height: true, widthLimit: frame.width, at: nil)
        }
        var slots: [Slot] = [Slot(cell: 0, frame: frame)]
        if list.showsSeparators {
            let top: CGFloat = frame.height - metrics.separatorHeight(scale: context.grid.scale)
            let line: CGRect = frame.shrunk(by: metrics.separatorInsets + Insets(top: top))
            slots.append(Slot(frame: line, part: 1, ordinal: 0, owner: -1))
        }
        let gap: CGFloat = isHeader && list.style == .sidebarPlain ? ListMetrics.plainSidebarGap : 0
        return Row(
            axis: .vertical, slots: slots, counts: [1, slots.count - 1],
            size: CGSize(width: width, height: frame.height + gap))
    }

    func refine(_ element: inout LayoutElement) {
        let item: Int = element.id.item
        let isLast: Bool = item == context.itemCount - 1
        guard element.role == .cell else {
            element.isHidden = item < firstRow || (isLast && list.style != .plain && list.separatorRules == nil)
            return
        }
        element.list?.isHeaderCell = item < firstRow
        element.list?.followsHeaderCell = firstRow > 0 && item >= firstRow
        guard list.style.isInset, item >= firstRow else { return }
        let standsAlone: Bool = list.style.isSidebar
        element.list?.topRadius = standsAlone || item == firstRow ? metrics.cornerRadius : 0
        element.list?.bottomRadius = standsAlone || isLast ? metrics.cornerRadius : 0
    }
}
