import Foundation

/// Horizontal and vertical groups.
extension GroupSolver {
    /// The room inside a group, as its children see it.
    private struct Room {
        /// The group less its insets.
        let inner: CGSize
        /// What fractions are taken of: `inner` less, along the axis, the spacing.
        var reference: CGSize
        let widthLimit: CGFloat
    }

    mutating func arrange(_ line: GroupNode.Line, in box: inout Box, widthLimit: CGFloat) throws {
        let node = box.node
        let axis = line.axis
        let inner: CGSize = try innerSize(of: box)
        var room = Room(
            inner: inner, reference: inner, widthLimit: node.width.isEstimated ? widthLimit : inner.width)
        var hugs: Bool = node[axis].isEstimated
        switch line.fill {
        case .cycling where !hugs:
            room.reference[axis] = line.lengthForFractions(in: inner, grid: context.grid)
            box.children = try fill(line, room: room, span: node.span)
        case .cycling:
            room.reference[axis] = line.length(inner[axis], lessGapsBetween: line.children.count)
            box.children = try solve(line.children, room: room, stopsEarly: box.isPresent)
        case .repeating(let count):
            let copies: Int = try resolve(count, of: line, room: room, span: node.span)
            room.reference[axis] = line.length(inner[axis], lessGapsBetween: copies)
            box.children = try solve(
                repeatElement(line.children[0], count: copies), room: room, stopsEarly: hugs && box.isPresent)
        case .dividing(let count):
            hugs = false
            box.children = try divide(
                line, into: resolve(count, of: line, room: room, span: node.span), room: room, span: node.span)
        }
        box.equalizeUniformChildren(along: axis)
        box.placeChildren(line, hugs: hugs)
    }

    private func innerSize(of box: Box) throws -> CGSize {
        var inner: CGSize = box.frame.size
        for axis in Axis.allCases where box.node.insets.sum(axis) != 0 && inner[axis] > 0 {
            inner[axis] -= box.node.insets.sum(axis)
            guard inner[axis] <= 0 else { continue }
            throw context.check(box.node.span).failure(
                "insets of \(box.node.insets.sum(axis).text) leave no room in a group's \(axis.lengthName) of \(box.frame.size[axis].text)",
                hint: "make the insets smaller or the group larger", rule: .noRoom)
        }
        return inner
    }

    private func resolve(_ count: GroupCount, of line: GroupNode.Line, room: Room, span: SourceSpan?) throws -> Int {
        try context.locating(at: span) { try count.resolved(in: room.inner[line.axis], spacing: line.spacing.minimum) }
    }

    /// Solves each node once. A group that hugs its children ends with its last item.
    private mutating func solve(_ nodes: some Sequence<GroupNode>, room: Room, stopsEarly: Bool) throws -> [Box] {
        var boxes: [Box] = []
        for node in nodes {
            if stopsEarly, !hasItemsLeft { break }
            let size: CGSize = node.size(in: room.reference, grid: context.grid)
            boxes.append(try solve(node, size: size, reference: room.reference, widthLimit: room.widthLimit))
        }
        return boxes
    }

    /// `subitem` with `count`: equal shares, each floored to a pixel.
    private mutating func divide(_ line: GroupNode.Line, into count: Int, room: Room, span: SourceSpan?) throws -> [Box]
    {
        let node = line.children[0]
        let axis = line.axis
        var reference: CGSize = room.inner
        reference[axis] -= CGFloat(count - 1) * line.spacing.minimum
        var size: CGSize = node.size(in: reference, grid: context.grid)
        size[axis] = context.grid.floor(reference[axis] / CGFloat(count) - node.edgeSpacing.minimum(axis))
        if room.inner[axis] == 0 {
            size[axis] = 0
            size[axis.cross] = max(0, size[axis.cross])
        }
        guard size[axis] > 0 || room.inner[axis] == 0 else {
            throw context.check(span).failure(
                "there is no room for \(count) items \(line.spacing.minimum.text) apart in a \(axis.lengthName) of \(room.inner[axis].text)",
                hint: "use a smaller count or less spacing", rule: .noRoom)
        }
        return try (0..<count).map { _ in try solve(node, size: size, reference: reference, widthLimit: room.widthLimit)
        }
    }

    /// `subitems`: goes round the list until one does not fit.
    private mutating func fill(_ line: GroupNode.Line, room: Room, span: SourceSpan?) throws -> [Box] {
        let axis: Axis = line.axis
        var boxes: [Box] = []
        var tally = LengthTally(line)
        // Subitems of no length would never fill the group, so it holds them once.
        let takeNoRoom: Bool = line.children.allSatisfy { child in
            child[axis].value == 0 || child[axis].referenceAxis.map { room.reference[$0] } == 0
        }
        while !takeNoRoom || boxes.count < line.children.count {
            let node: GroupNode = line.children[boxes.count % line.children.count]
            let size: CGSize = node.size(in: room.reference, grid: context.grid)
            let mayChange: Bool = node[axis].isEstimated || node.isGenerated(along: axis, runAxis: runAxis)
            let needed: CGFloat = tally.adding(size[axis], for: node).total
            if !mayChange, needed > room.inner[axis] + PixelGrid.hair {
                reportUnplaced(boxes.count, of: line, needing: needed, in: room.inner[axis], span: span)
                return boxes
            }
            let box: Box = try solve(node, size: size, reference: room.reference, widthLimit: room.widthLimit)
            tally = tally.adding(box.frame.size[axis], for: node)
            if !boxes.isEmpty, tally.total > room.inner[axis] + PixelGrid.hair {
                cellCount = box.firstCell
                return boxes
            }
            boxes.append(box)
        }
        return boxes
    }

    private func reportUnplaced(
        _ index: Int, of line: GroupNode.Line, needing needed: CGFloat, in length: CGFloat, span: SourceSpan?
    ) {
        guard firstItem == 0, index < line.children.count else { return }
        let sum: String = "\(needed.text) > \(length.text)"
        let name: String = line.axis.lengthName
        if index == 0 {
            context.warn(
                .itemExceedsContainer,
                "there is no room for a group's first item, so nothing is placed: its \(name) with edge spacing is \(sum)",
                hint: "make the item smaller, or use contentInsets in place of edgeSpacing",
                at: line.children[0].span ?? span)
        } else {
            context.warn(
                .subitemNeverPlaced,
                "subitem \(index + 1) of \(line.children.count) is never placed: with those before it, it needs a \(name) of \(sum)",
                hint: "make the subitems smaller, or the group larger", at: line.children[index].span ?? span)
        }
    }
}

/// The length that a group's children take so far, when the uniform ones all grow to the largest.
private struct LengthTally {
    private let axis: Axis
    private let spacing: CGFloat
    private var others: CGFloat
    private var uniformCount: CGFloat = 0
    private var largestUniform: CGFloat = 0

    init(_ line: GroupNode.Line) {
        axis = line.axis
        spacing = line.spacing.minimum
        others = -spacing
    }

    var total: CGFloat { others + uniformCount * largestUniform }

    func adding(_ length: CGFloat, for node: GroupNode) -> LengthTally {
        var next: LengthTally = self
        next.others += spacing + node.edgeSpacing.minimum(axis) + (node[axis].isUniform ? 0 : length)
        if node[axis].isUniform {
            next.uniformCount = uniformCount + 1
            next.largestUniform = max(largestUniform, length)
        }
        return next
    }
}

extension GroupNode {
    /// Whether a generator, not the dimension, has the last word on its length along `axis`.
    fileprivate func isGenerated(along axis: Axis, runAxis: Axis) -> Bool {
        if case .generated(_, _, false) = kind { axis == runAxis } else { false }
    }
}
