import Foundation
import LayoutshotAutoLayout

/// Gathers a root view, and everything in it that constraints reach, into one linear system.
///
/// A view's frame is stated before any constraint that names it, and earlier subviews before later
/// ones. That order decides which of two conflicting constraints is broken, and which view gives way in a tie.
@MainActor
final class SystemBuilder {
    /// Larger lengths, such as `greatestFiniteMagnitude`, stand for "no limit" and are cut to this.
    static let longestLength: CGFloat = 1e7

    var system: LinearSystem = .init()
    /// By constraint.
    var sources: [ConstraintSource] = []
    /// The constant of the constraint being built.
    var constant: CGFloat = 0
    /// Each comes after its parent, and the root is first.
    private(set) var nodes: [LayoutNode] = []
    /// The lengths whose ties UIKit settles the way that the solver does.
    var settledVariables: [Int] = []
    /// Insets found by an earlier round, where they differ from those that a view has now.
    let knownInsets: [ObjectIdentifier: [(area: LayoutArea, value: UIEdgeInsets)]]
    private var nodesByItem: [ObjectIdentifier: LayoutNode] = [:]
    private let wrappingWidths: [ObjectIdentifier: CGFloat]

    init(
        root view: UIView, goal: TreeSolver.Goal, wrappingWidths: [ObjectIdentifier: CGFloat],
        knownInsets: [ObjectIdentifier: [(area: LayoutArea, value: UIEdgeInsets)]]
    ) {
        self.wrappingWidths = wrappingWidths
        self.knownInsets = knownInsets
        let root: LayoutNode = makeNode(view, parent: nil)
        for isHorizontal in [true, false] {
            system.addTerm(root.position(isHorizontal), times: 1)
            finish(.equal, source: .frame(root, isHorizontal: isHorizontal))
        }
        switch goal {
        case .givenSize:
            root.keepsFrame = true
            root.hasGivenSize = true
            addTarget(view.bounds.size, to: root, horizontal: .required, vertical: .required)
        case .ownSize:
            addTarget(view.bounds.size, to: root, horizontal: .init(0.5), vertical: .init(0.5))
            addIntrinsicSize(of: root)
        case .fitting(let size, let horizontal, let vertical):
            addTarget(size, to: root, horizontal: horizontal, vertical: vertical)
            addIntrinsicSize(of: root)
        }
        open(root)
        // In the frames that Interface Builder saves, a required intrinsic size gives way to any other requirement.
        for node in nodes { addIntrinsicBounds(of: node, required: true) }
    }

    /// Nil for a view that is not under the root.
    func node(for view: UIView) -> LayoutNode? {
        if let node = nodesByItem[ObjectIdentifier(view)] { return node }
        guard let parent = view.superview.flatMap(node) else { return nil }
        open(parent)
        return nodesByItem[ObjectIdentifier(view)] ?? addSubview(view, to: parent)
    }

    func node(for guide: UILayoutGuide) -> LayoutNode? {
        guard let owner = guide.owningView.flatMap(node) else { return nil }
        open(owner)
        return nodesByItem[ObjectIdentifier(guide)] ?? makeNode(owner.view, guide: guide, parent: owner)
    }

    func open(_ node: LayoutNode) {
        guard !node.isOpen else { return }
        node.isOpen = true
        let stack: UIStackView? = node.view as? UIStackView
        for subview in stack.map({ $0.arrangedSubviews + $0.subviews }) ?? node.view.subviews {
            let layout: ViewConstraints = subview.autoLayout
            // Through a flexible mask, a view's constraints reach a superview whose size is not given.
            guard !layout.keepsFrame || !node.hasGivenSize && layout.isFlexible && layout.hasConstraints else {
                continue
            }
            open(nodesByItem[ObjectIdentifier(subview)] ?? addSubview(subview, to: node))
        }
        if let stack { StackConstraints(stack, node: node, builder: self).add() }
        for constraint in node.view.autoLayout.constraints { add(constraint, in: node) }
    }

    private func makeNode(_ view: UIView, guide: UILayoutGuide? = nil, parent: LayoutNode?) -> LayoutNode {
        let node = LayoutNode(view: view, guide: guide, parent: parent, firstVariable: system.addVariable())
        _ = system.addVariable()
        _ = system.addVariable(isNonNegative: true)
        _ = system.addVariable(isNonNegative: true)
        nodes.append(node)
        nodesByItem[guide.map(ObjectIdentifier.init) ?? ObjectIdentifier(view)] = node
        return node
    }

    private func addSubview(_ view: UIView, to parent: LayoutNode) -> LayoutNode {
        let node: LayoutNode = makeNode(view, parent: parent)
        if view.autoLayout.keepsFrame { addFrame(of: node, in: parent) } else { addIntrinsicSize(of: node) }
        return node
    }

    private func addTarget(
        _ size: CGSize, to root: LayoutNode, horizontal: UILayoutPriority, vertical: UILayoutPriority
    ) {
        for (isHorizontal, length, priority) in [(true, size.width, horizontal), (false, size.height, vertical)] {
            system.addTerm(root.length(isHorizontal), times: 1)
            constant = -max(0, length)
            finish(
                .equal, priority: Double(priority.rawValue),
                source: .target(root, length: length, isHorizontal: isHorizontal))
        }
    }

    /// The frame as it is now, plus its share of any change in the superview's size.
    private func addFrame(of node: LayoutNode, in parent: LayoutNode) {
        let frame: CGRect = node.view.backing.untransformedFrame
        let outer: CGSize = parent.view.bounds.size
        let step: CGFloat = 1024
        let grown: CGRect =
            parent.hasGivenSize || !parent.view.autoresizesSubviews
            ? frame
            : node.view.autoresizingMask.resize(
                frame, from: outer, to: CGSize(width: outer.width + step, height: outer.height + step))
        node.keepsFrame = true
        node.hasGivenSize = grown.size == frame.size
        func add(_ variable: Int, _ value: CGFloat, grownTo grownValue: CGFloat, isHorizontal: Bool) {
            let share: CGFloat = (grownValue - value) / step
            system.addTerm(variable, times: 1)
            system.addTerm(parent.length(isHorizontal), times: -share)
            constant = share * (isHorizontal ? outer.width : outer.height) - value
            finish(.equal, source: .frame(node, isHorizontal: isHorizontal))
        }
        add(node.position(true), frame.minX, grownTo: grown.minX, isHorizontal: true)
        add(node.length(true), frame.width, grownTo: grown.width, isHorizontal: true)
        add(node.position(false), frame.minY, grownTo: grown.minY, isHorizontal: false)
        add(node.length(false), frame.height, grownTo: grown.height, isHorizontal: false)
    }

    /// An intrinsic length is two inequalities: at most, for hugging, and at least, for compression resistance.
    private func addIntrinsicSize(of node: LayoutNode) {
        node.intrinsicSize = node.view.autoLayout.intrinsicSize(wrappingAt: wrappingWidths[ObjectIdentifier(node.view)])
        addIntrinsicBounds(of: node, required: false)
    }

    private func addIntrinsicBounds(of node: LayoutNode, required: Bool) {
        let layout: ViewConstraints = node.view.autoLayout
        func add(_ relation: NSLayoutConstraint.Relation, isHorizontal: Bool, _ priority: UILayoutPriority) {
            let length: CGFloat = isHorizontal ? node.intrinsicSize.width : node.intrinsicSize.height
            guard length >= 0, (priority.rawValue >= UILayoutPriority.required.rawValue) == required else { return }
            relate(
                node[isHorizontal ? .width : .height], relation, nil, plus: length, in: node,
                priority: Double(priority.rawValue), source: .intrinsicSize(node, isHorizontal: isHorizontal))
        }
        add(.lessThanOrEqual, isHorizontal: true, layout.hugging.horizontal)
        add(.greaterThanOrEqual, isHorizontal: true, layout.resistance.horizontal)
        add(.lessThanOrEqual, isHorizontal: false, layout.hugging.vertical)
        add(.greaterThanOrEqual, isHorizontal: false, layout.resistance.vertical)
    }
}

extension ViewConstraints {
    /// The view's intrinsic size, with any text that wraps set in `width`; on one line if that is nil.
    func intrinsicSize(wrappingAt width: CGFloat?) -> CGSize {
        guard !isMeasuring else { return CGSize(width: -1, height: -1) }
        let (wasBusy, oldWidth) = (isBusy, view.wrappingWidth)
        isMeasuring = true
        isBusy = true
        view.wrappingWidth = width
        defer {
            view.wrappingWidth = oldWidth
            isMeasuring = false
            isBusy = wasBusy
        }
        return view.intrinsicContentSize
    }
}
