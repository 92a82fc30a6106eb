import Foundation

/// Counts the slots that a layout's sections solve without an item for them.
final class SlotBudget {
    var spent: Int = 0
}

/// The rows of a compositional section: each is one top group.
struct GroupRows: RowSource {
    let parts: [LayoutElement]
    let variation: RowVariation

    private let top: GroupNode
    private let plan: SectionPlan
    private let emptySlots: SlotBudget
    /// What the top group's fractions are taken of: along the run the whole container, and across it less the insets.
    private let reference: CGSize

    init(_ group: LayoutItem, plan: SectionPlan, kinds: inout KindRegister, emptySlots: SlotBudget) throws {
        var compiler = GroupCompiler(context: plan.context, kinds: kinds)
        top = try compiler.compile(top: group)
        parts = compiler.parts
        variation = compiler.variation
        kinds = compiler.kinds
        self.plan = plan
        self.emptySlots = emptySlots
        let across: Axis = plan.runAxis.cross
        var reference: CGSize = plan.environment.containerSize
        if plan.context.itemCount > 0 { try plan.requireRoom(in: reference[across], along: across) }
        reference[across] -= plan.insets.sum(across)
        self.reference = reference
        if plan.context.itemCount > 0, plan.isOrthogonal {
            try plan.requireRoom(in: plan.band.length, along: plan.runAxis)
        }
    }

    func row(first: Int, available: Int, measuredBelow: Int) throws -> Row {
        let axis = plan.runAxis
        let cross = plan.runAxis.cross
        var solver = GroupSolver(
            context: plan.context, runAxis: axis, container: plan.environment.containerSize, cell: parts[0],
            firstItem: first, available: available, measuredBelow: measuredBelow)
        var box: Box = try solver.solve(
            top, size: top.size(in: reference, grid: plan.context.grid), reference: reference,
            widthLimit: reference.width)
        if available > plan.context.itemCount { try spend(solver.cellCount - plan.context.itemCount) }
        let edges: EdgeSpacing = top.edgeSpacing
        let side: CGFloat =
            plan.isOrthogonal
            ? edges.start(cross).minimum : edges.position(of: box.frame.size[cross], in: reference[cross], along: cross)
        box.frame.origin = CGPoint(along: axis, edges.start(axis).minimum, across: side)
        var writer = SlotWriter(
            context: plan.context, parts: parts, axis: axis, firstItem: first, measuredBelow: measuredBelow)
        try writer.write(box, at: .zero, depth: 1)
        var frame: CGRect = box.frame
        // A last group that runs along the section ends with its last item, and keeps only a full group's slack.
        if case .line(let line) = top.kind, line.axis == axis { frame.size[axis] -= writer.unusedLength }
        let size = CGSize(
            along: axis, max(0, frame.size[axis] + edges.minimum(axis)),
            across: max(0, frame.size[cross] + edges.minimum(cross)))
        return Row(
            axis: axis, slots: writer.slots, counts: writer.counts, size: size, frame: frame,
            middle: box.frame.middle(axis), guides: writer.guides)
    }

    private func spend(_ slots: Int) throws {
        emptySlots.spent += max(0, slots)
        guard emptySlots.spent > LayoutLimits.emptySlots else { return }
        throw plan.context.check().failure(
            "the sections' groups have more empty slots than the limit of \(LayoutLimits.emptySlots)",
            hint: "use groups that are no larger than their sections", rule: .limit)
    }
}
