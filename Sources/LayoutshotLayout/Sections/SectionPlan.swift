import Foundation

/// A range across the scroll axis, in content coordinates.
struct Band {
    var start: CGFloat
    var length: CGFloat

    var middle: CGFloat { start + length / 2 }

    func shrunk(by insets: Insets, along axis: Axis) -> Band {
        Band(start: start + insets.start(axis), length: length - insets.sum(axis))
    }

    /// The rectangle that crosses this band for `extent` points along `axis`.
    func rect(along axis: Axis, from position: CGFloat, extent: CGFloat) -> CGRect {
        CGRect(origin: CGPoint(along: axis, position, across: start), size: CGSize(along: axis, extent, across: length))
    }
}

/// One section with every choice made. Compositional, list and flow sections all come down to this.
struct SectionPlan {
    let context: SectionContext
    /// The layout's scroll direction.
    let axis: Axis
    /// The section's container, before its own insets.
    let band: Band
    let environment: LayoutEnvironment
    var insets: Insets = .zero
    /// Nil when there are no items.
    var source: (any RowSource)?
    var rowSpacing: CGFloat = 0
    var behavior: OrthogonalScrollingBehavior = .none
    /// Room before the header, which a pinned header leaves behind.
    var marginBefore: CGFloat = 0
    var boundaries: Boundaries?
    var decorations: [DecorationItem] = []
    /// Added to the z-index of cells.
    var cellLift: Int = 0
    /// Whether it has the rules of a flow layout: exact sizes, insets even when empty, and lines that span the view.
    var isFlow: Bool = false
    /// Whether it is a grouped list with a gap below its last row.
    var endsInListGap: Bool = false
    var effects: Effects?
    var handler: VisibleItemsHandler?
    /// What a compositional section was planned from.
    var layout: SectionLayout?

    var isOrthogonal: Bool { behavior != .none }
    /// The axis that rows follow each other along.
    var runAxis: Axis { isOrthogonal ? axis.cross : axis }
    /// The band inside the section's insets.
    var innerBand: Band { band.shrunk(by: insets, along: axis.cross) }

    /// Where UIKit puts the view for an exact frame.
    func aligned(_ frame: CGRect) -> CGRect {
        isFlow ? CGRect(origin: context.grid.round(frame.origin), size: frame.size) : context.grid.round(frame)
    }

    /// Throws unless the insets leave some of the container's `length` along `axis`.
    func requireRoom(in length: CGFloat, along axis: Axis) throws {
        guard length - insets.sum(axis) <= 0 else { return }
        let sum: String = "\(insets.start(axis).text) + \(insets.end(axis).text)"
        let needed: CGFloat = context.layout.container.size[axis] - length + insets.sum(axis)
        throw context.check().failure(
            "insets of \(sum) leave no room for items in a \(axis.lengthName) of \(length.text)",
            hint: "make the insets smaller, or the view's \(axis.lengthName) more than \(needed.text)", rule: .noRoom)
    }

    /// How many cells of each group keep their place as the content scrolls across.
    var pinnedColumns: Int { layout?.pinnedColumns ?? 0 }

    func validate() throws {
        guard pinnedColumns >= 0 else {
            throw context.check().failure("pinnedColumns is \(pinnedColumns)", hint: "use 0 or more")
        }
        guard pinnedColumns == 0 || !isOrthogonal else {
            throw context.check().failure(
                "a section that scrolls sideways by itself cannot have pinnedColumns",
                hint: "remove orthogonalScrollingBehavior; a group wider than the view makes all content scroll across")
        }
        try context.check().finite(insets, "a section inset")
        try context.check().finite(rowSpacing, "the spacing between groups or lines")
        try effects?.validate(context.check())
        var kinds = KindRegister(context: context)
        for decoration in decorations {
            try kinds.add(decoration.elementKind, at: decoration.span)
            try context.check(decoration.span).finite(decoration.contentInsets, "a decoration's inset")
            try context.check(decoration.span).zIndex(decoration.zIndex)
        }
    }
}

/// Refuses an element kind that comes twice, as UIKit does.
struct KindRegister {
    let context: SectionContext
    private var kinds: Set<String> = []

    init(context: SectionContext) {
        self.context = context
    }

    mutating func add(_ kind: String, at span: SourceSpan?) throws {
        guard !kind.isEmpty, kind != "cell" else {
            throw context.check(span).failure(
                "'\(kind)' cannot be an elementKind", hint: "name it, such as 'badge' or 'header'")
        }
        guard kinds.insert(kind).inserted else {
            throw context.check(span).failure(
                "the elementKind '\(kind)' is used twice, where UIKit throws an exception",
                hint: "give each a kind of its own, or list the item once and let it repeat, or use 'count'",
                rule: .duplicateElementKind)
        }
    }
}
