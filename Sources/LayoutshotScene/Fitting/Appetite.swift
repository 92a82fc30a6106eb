import LayoutshotLayout

/// How keen a node is on spare room along one axis.
enum Appetite: Comparable {
    /// It hugs its content, or has a length of its own.
    case none
    /// It fills what it is given, but does not make a stack of other things wider: a rule under a heading.
    case mild
    /// It fills, and so does the stack around it.
    case keen

    init(of content: Node.Content, style: NodeStyle, along axis: Axis) {
        switch style.length[axis] {
        case .fill: self = .keen
        case .points, .percent: self = .none
        case nil: self = style.aspectRatio == nil ? Appetite(of: content, along: axis) : .none
        }
    }

    init(of content: Node.Content, along axis: Axis) {
        switch content {
        case .text, .symbol, .spacer: self = .none
        case .box: self = .mild
        case .image, .art: self = .keen
        case .stack(let kind, let nodes):
            let all: [Appetite] = nodes.map { node in
                // A percentage needs a parent whose length does not depend on it.
                if case .percent = node.style.length[axis] { return .keen }
                return node.appetite(along: axis, in: kind)
            }
            let keenest: Appetite = all.max() ?? .none
            self = keenest == .mild && kind.axis == axis.cross ? all.min() ?? .none : keenest
        }
    }
}

extension Node {
    /// A spacer wants room only along its stack.
    func appetite(along axis: Axis, in stack: Template.StackKind) -> Appetite {
        if case .spacer = content, style.length[axis] == nil, stack.axis != axis.cross { return .keen }
        return appetite[axis]
    }
}
