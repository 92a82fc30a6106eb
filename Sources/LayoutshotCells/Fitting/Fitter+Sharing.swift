import Foundation
import LayoutshotLayout

/// How the length of a vertical or horizontal stack is shared out.
extension Fitter {
    func sizes(in stack: Stack, along axis: Axis) throws -> [CGSize] {
        let room: Room = stack.room[axis].less(stack.style.spacing * CGFloat(max(0, stack.nodes.count - 1)))
        var lengths: [CGFloat] = try stack.nodes.map {
            try naturalLength(of: $0, in: stack, along: axis, limit: room.length)
        }
        if lengths.reduce(0, +) > room.length + Self.hair {
            let wanted: [CGFloat] = lengths
            shrink(&lengths, in: stack, along: axis, to: room.length)
            if axis == .vertical { try keepWholeLines(&lengths, wanted: wanted, in: stack) }
        }
        if room.isExact { grow(&lengths, in: stack, along: axis, to: room.length) }
        return try zip(stack.nodes, lengths).map { try size(of: $0, in: stack.offer(to: $0, main: Room(exactly: $1))) }
    }

    private func naturalLength(of node: TemplateNode, in stack: Stack, along axis: Axis, limit: CGFloat) throws
        -> CGFloat
    {
        let main: Room = axis == .horizontal || node.style.aspectRatio != nil ? Room(atMost: limit) : .unlimited
        // A shape that is told to fill has no length of its own to start from.
        let isOpen: Bool = node.style.aspectRatio != nil && node.style.length[axis] == .fill
        let length: CGFloat = try size(of: node, in: stack.offer(to: node, main: isOpen ? Room(atMost: 0) : main))[axis]
        if case .spacer(let minimum) = node.content { return max(length, minimum) }
        return length
    }

    /// Spacers get equal shares on top of their minimum. `fill` nodes come out equal, unless one's content needs more.
    private func grow(_ lengths: inout [CGFloat], in stack: Stack, along axis: Axis, to total: CGFloat) {
        guard lengths.reduce(0, +) < total - Self.hair else { return }
        let shares: [Share] = zip(stack.nodes, lengths).map { node, length in
            guard node.flexibility(along: axis, in: stack.kind) != .none else {
                return Share(base: 0, bounds: length...length)
            }
            let most: CGFloat = node.style.bounds(along: axis, in: total).upperBound
            return Share(base: node.style.length[axis] == .fill ? 0 : length, bounds: length...max(length, most))
        }
        lengths = Share.divide(total, among: shares)
    }

    /// The lowest priority gives way first, and within it the longest.
    private func shrink(_ lengths: inout [CGFloat], in stack: Stack, along axis: Axis, to total: CGFloat) {
        for priority in Set(stack.nodes.map(\.style.priority)).sorted() where lengths.reduce(0, +) > total + Self.hair {
            let shares: [Share] = zip(stack.nodes, lengths).map { node, length in
                guard node.style.priority == priority else { return Share(base: 0, bounds: length...length) }
                let least: CGFloat = leastLength(of: node, along: axis, parent: stack.room[axis].exactLength)
                return Share(base: 0, bounds: min(least, length)...length)
            }
            lengths = Share.divide(total, among: shares)
        }
    }

    /// Text shrinks by whole lines. What one node cannot use is offered to the next that was cut.
    private func keepWholeLines(_ lengths: inout [CGFloat], wanted: [CGFloat], in stack: Stack) throws {
        var unused: CGFloat = 0
        let cut: [Int] = lengths.indices.filter { lengths[$0] < wanted[$0] - Self.hair }
        for index in cut.reversed() + cut {
            let node: TemplateNode = stack.nodes[index]
            let offered: CGFloat = min(lengths[index] + unused, wanted[index])
            let needed: CGFloat = try size(of: node, in: stack.offer(to: node, main: Room(atMost: offered))).height
            unused -= min(needed, offered) - lengths[index]
            lengths[index] = min(needed, offered)
        }
    }

    private func leastLength(of node: TemplateNode, along axis: Axis, parent: CGFloat?) -> CGFloat {
        let style: NodeStyle = node.style
        let bounds: ClosedRange<CGFloat> = style.bounds(along: axis, in: parent)
        if let fixed = style.length[axis]?.points(in: parent) { return bounds.clamp(fixed) }
        if let ratio = style.aspectRatio, let other = style.length[axis.cross]?.points(in: nil) {
            return bounds.clamp(axis == .horizontal ? other * ratio : other / ratio)
        }
        return bounds.clamp(
            leastLength(of: node.content, spacing: style.spacing, along: axis) + style.padding.sum(axis))
    }

    private func leastLength(of content: TemplateNode.Content, spacing: CGFloat, along axis: Axis) -> CGFloat {
        switch content {
        case .box, .image, .art: return 0
        case .text(let text, _):
            guard axis == .vertical, !text.string.isEmpty else { return 0 }
            // Text that cannot be measured fails when it is sized or drawn, with its place.
            return grid.ceil((try? measurements.heightOfOneLine(of: text, span: nil)) ?? 0)
        case .symbol(let image): return image.size(width: nil, height: nil, on: grid)[axis]
        case .spacer(let minimum): return minimum
        case .stack(let kind, let nodes):
            let least: [CGFloat] = nodes.map { node in
                if case .spacer = node.content, kind.axis != axis { return 0 }
                return leastLength(of: node, along: axis, parent: nil)
            }
            return kind.axis == axis
                ? least.reduce(0, +) + spacing * CGFloat(max(0, nodes.count - 1)) : least.max() ?? 0
        }
    }
}
