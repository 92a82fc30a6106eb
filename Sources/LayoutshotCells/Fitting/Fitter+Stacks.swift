import Foundation
import LayoutshotLayout

extension Fitter {
    /// A stack's nodes with what is offered to them.
    struct Stack {
        let nodes: [TemplateNode]
        let kind: Template.StackKind
        let style: NodeStyle
        let room: PerAxis<Room>

        func alignment(of node: TemplateNode) -> Template.Alignment {
            node.style.alignSelf ?? style.align ?? kind.alignments[0]
        }

        /// `main` is the node's room along a vertical or horizontal stack.
        func offer(to node: TemplateNode, main: Room = .unlimited) -> Offer {
            let given = PerAxis<Room> { axis in
                if axis == kind.axis { return main }
                let stretches: Bool = alignment(of: node) == .fill || node.flexibility(along: axis, in: kind) != .none
                return stretches ? room[axis] : Room(atMost: room[axis].length)
            }
            return Offer(room: given, parent: PerAxis { room[$0].exactLength })
        }
    }

    /// The frames of a stack's nodes, from the corner of the room inside its padding.
    func frames(of nodes: [TemplateNode], in parent: TemplateNode, kind: Template.StackKind, size: CGSize) throws
        -> [CGRect]
    {
        try arrange(nodes, in: parent, kind: kind, room: PerAxis { Room(exactly: size[$0]) }).frames
    }

    func arrange(_ nodes: [TemplateNode], in parent: TemplateNode, kind: Template.StackKind, room: PerAxis<Room>) throws
        -> (
            frames: [CGRect], size: CGSize
        )
    {
        let stack = Stack(nodes: nodes, kind: kind, style: parent.style, room: room)
        let sizes: [CGSize] =
            try kind.axis.map { try self.sizes(in: stack, along: $0) }
            ?? nodes.map { try size(of: $0, in: stack.offer(to: $0)) }
        var frames: [CGRect] = sizes.map { CGRect(origin: .zero, size: $0) }
        var extent: CGSize = .zero
        for axis in Axis.allCases {
            extent[axis] =
                axis == kind.axis
                ? line(up: &frames, along: axis, spacing: parent.style.spacing)
                : try align(&frames, in: stack, along: axis)
        }
        return (frames, extent)
    }

    private func line(up frames: inout [CGRect], along axis: Axis, spacing: CGFloat) -> CGFloat {
        var cursor: CGFloat = 0
        for index in frames.indices {
            frames[index].origin[axis] = cursor
            cursor += frames[index].size[axis] + spacing
        }
        return frames.isEmpty ? 0 : max(0, cursor - spacing)
    }

    /// Places the nodes across their stack, and returns the length that they need there.
    private func align(_ frames: inout [CGRect], in stack: Stack, along axis: Axis) throws -> CGFloat {
        let baselines: [CGFloat?] = try zip(stack.nodes, frames).map { node, frame in
            guard stack.alignment(of: node) == .firstBaseline else { return nil }
            return try baseline(of: node, size: frame.size) ?? frame.height
        }
        let ascent: CGFloat = baselines.compactMap { $0 }.max() ?? 0
        let drops: [CGFloat?] = baselines.map { $0.map { grid.round(ascent - $0) } }
        let needed: CGFloat = zip(frames, drops).map { $0.size[axis] + ($1 ?? 0) }.max() ?? 0
        let length: CGFloat = stack.room[axis].exactLength ?? needed
        for (index, node) in stack.nodes.enumerated() {
            let spare: CGFloat = length - frames[index].size[axis]
            frames[index].origin[axis] =
                drops[index].map { $0 + (length - needed) / 2 } ?? spare
                * stack.alignment(of: node).fraction(along: axis)
        }
        return needed
    }
}
