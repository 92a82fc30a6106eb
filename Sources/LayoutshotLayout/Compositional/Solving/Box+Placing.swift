import Foundation

/// Positions inside a horizontal or vertical group, once its children have their sizes.
extension Box {
    /// The children that decide an estimated size: those with items, if there are any.
    private var sizingChildren: [Box] { isPresent ? children.filter(\.isPresent) : children }

    /// Gives each `uniformAcrossSiblings` child the size of the largest sibling that sizes itself.
    mutating func equalizeUniformChildren(along lineAxis: Axis) {
        for axis in Axis.allCases where children.contains(where: { $0.node[axis].isUniform }) {
            let peers: [Box] = sizingChildren.filter {
                axis == lineAxis ? $0.node[axis].isUniform : $0.node[axis].isEstimated
            }
            guard let largest = peers.map({ $0.frame.size[axis] }).max() else { continue }
            for index in children.indices { children[index].stretchIfUniform(to: largest, along: axis) }
        }
    }

    private mutating func stretchIfUniform(to length: CGFloat, along axis: Axis) {
        guard node[axis].isUniform else { return }
        frame.size[axis] = length
        guard case .line(let line) = node.kind, line.axis != axis else { return }
        for index in children.indices {
            children[index].stretchIfUniform(to: length - children[index].node.edgeSpacing.minimum(axis), along: axis)
        }
    }

    /// Shares the spare room among flexible gaps, and lets an estimated axis take its children's size.
    mutating func placeChildren(_ line: GroupNode.Line, hugs: Bool) {
        guard !children.isEmpty else { return }
        let axis = line.axis
        let cross = line.axis.cross
        var used: CGFloat = CGFloat(children.count - 1) * line.spacing.minimum
        var flexibleGaps: Int = line.spacing.isFlexible ? children.count - 1 : 0
        for child in children {
            used += child.frame.size[axis] + child.node.edgeSpacing.minimum(axis)
            flexibleGaps += child.node.edgeSpacing.flexibleCount(axis)
        }
        if hugs { frame.size[axis] = max(0, used) }
        if node[cross].isEstimated {
            frame.size[cross] = sizingChildren.reduce(0) {
                max($0, $1.frame.size[cross] + $1.node.edgeSpacing.minimum(cross))
            }
        }
        let inner: CGRect = CGRect(origin: .zero, size: frame.size).shrunk(by: node.insets)
        let share: CGFloat = (inner.size[axis] - used) / CGFloat(max(1, flexibleGaps))
        var position: CGFloat = inner.start(axis)
        for index in children.indices {
            let size = children[index].frame.size
            let edges = children[index].node.edgeSpacing
            position += edges.start(axis).length(sharing: share)
            let across: CGFloat =
                inner.start(cross) + edges.position(of: size[cross], in: inner.size[cross], along: cross)
            children[index].frame.origin = CGPoint(along: axis, position, across: across)
            position += size[axis] + edges.end(axis).length(sharing: share) + line.spacing.length(sharing: share)
        }
    }
}
