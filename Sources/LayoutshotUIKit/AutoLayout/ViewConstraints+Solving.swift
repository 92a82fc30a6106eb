import Foundation

// A tree is solved in pieces. A piece starts at a view whose frame is given, and takes in whatever can affect, or is
// affected by, the views in it. So a change in one cell never solves the screen again.
extension ViewConstraints {
    /// Whether its frame or its subviews' wait on a solution further up.
    var awaitsSuperview: Bool {
        guard !isBusy, isSolvedWithSuperview || !keepsFrame, let above = view.superview?.autoLayout else {
            return false
        }
        return above.isStale || above.awaitsSuperview
    }

    /// Whether anything in it is placed by constraints, or limits its size.
    var hasConstraints: Bool {
        !constraints.isEmpty || view is UIStackView
            || view.subviews.contains {
                let subview: ViewConstraints = $0.autoLayout
                return !subview.keepsFrame || subview.isFlexible && subview.hasConstraints
            }
    }

    private var mayAffectSuperview: Bool { isSolvedWithSuperview || !keepsFrame || isFlexible }

    func setNeedsSolving() {
        isStale = true
        if let superview = view.superview, mayAffectSuperview { superview.autoLayout.setNeedsSolving() }
    }

    /// Finds the frames of its subviews, and asks for layout wherever one has changed.
    func solveIfNeeded() {
        guard isStale, !isBusy else { return }
        if let superview = view.superview, mayAffectSuperview { superview.autoLayout.solveIfNeeded() }
        guard isStale else { return }
        let isFree: Bool = !keepsFrame
        guard isFree ? view.superview == nil : hasConstraints else {
            isStale = false
            return
        }
        isBusy = true
        TreeSolver(root: view, goal: isFree ? .ownSize : .givenSize).solve()?.apply()
        isBusy = false
        isStale = false
    }

    /// Sets `center` and `bounds`, as UIKit does, so that a transform stays on top of the layout.
    func placeSubviews() {
        solveIfNeeded()
        for subview in view.subviews where !subview.autoLayout.keepsFrame {
            guard let frame = subview.autoLayout.solvedFrame else { continue }
            let center = CGPoint(x: frame.midX, y: frame.midY)
            if subview.center != center { subview.center = center }
            if subview.bounds.size != frame.size { subview.bounds.size = frame.size }
            subview.backing.keepExactOrigin(of: frame)
        }
        if let solvedContentSize, let scrollView = view as? UIScrollView, scrollView.contentSize != solvedContentSize {
            scrollView.contentSize = solvedContentSize
        }
    }

    func fittingSize(_ target: CGSize, horizontal: UILayoutPriority, vertical: UILayoutPriority) -> CGSize {
        let intrinsic: CGSize = hasConstraints || isBusy ? .zero : view.intrinsicContentSize
        guard intrinsic.width >= 0 || intrinsic.height >= 0 else {
            let size: CGSize = view.sizeThatFits(target)
            return CGSize(
                width: horizontal == .required ? target.width : size.width,
                height: vertical == .required ? target.height : size.height)
        }
        let solver = TreeSolver(root: view, goal: .fitting(target, horizontal: horizontal, vertical: vertical))
        return solver.solve()?.rootSize ?? view.bounds.size
    }
}

extension UIView {
    public var hasAmbiguousLayout: Bool {
        let root: UIView = sequence(first: self, next: \.superview).first { $0.autoLayout.keepsFrame } ?? self
        return TreeSolver(root: root, goal: .givenSize, isQuiet: true).solve()?.isAmbiguous(self) ?? false
    }

    /// The constraints that name this view along `axis`.
    public func constraintsAffectingLayout(for axis: NSLayoutConstraint.Axis) -> [NSLayoutConstraint] {
        sequence(first: self, next: \.superview).flatMap(\.constraints).filter {
            ($0.firstItem === self && $0.firstAttribute.isHorizontal == (axis == .horizontal))
                || ($0.secondItem === self && $0.secondAttribute.isHorizontal == (axis == .horizontal))
        }
    }
}
