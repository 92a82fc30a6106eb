import LayoutshotLayout

/// Whether a node grows to fill spare room along one axis.
enum Flexibility: Comparable {
    /// It hugs its content, or has a length of its own.
    case none
    /// It fills what it is given, but does not make a stack of other things wider: a rule under a heading.
    case mild
    /// It fills, and so does the stack around it.
    case keen

    init(of content: TemplateNode.Content, style: NodeStyle, along axis: Axis) {
        switch style.length[axis] {
        case .fill: self = .keen
        case .points, .percent: self = .none
        case nil: self = style.aspectRatio == nil ? Flexibility(of: content, along: axis) : .none
        }
    }

    init(of content: TemplateNode.Content, along axis: Axis) {
        switch content {
        case .text, .symbol, .spacer: self = .none
        case .box: self = .mild
        case .image, .art: self = .keen
        case .stack(let kind, let nodes):
            let all: [Flexibility] = nodes.map { node in
                // A percentage needs a parent whose length does not depend on it.
                if case .percent = node.style.length[axis] { return .keen }
                return node.flexibility(along: axis, in: kind)
            }
            let keenest: Flexibility = all.max() ?? .none
            self = keenest == .mild && kind.axis == axis.cross ? all.min() ?? .none : keenest
        }
    }
}

extension TemplateNode {
    /// A spacer wants room only along its stack.
    func flexibility(along axis: Axis, in stack: Template.StackKind) -> Flexibility {
        if case .spacer = content, style.length[axis] == nil, stack.axis != axis.cross { return .keen }
        return flexibility[axis]
    }
}
