import Foundation
import LayoutshotLayout

extension UIView {
    /// A place among the subviews.
    enum Position {
        case top
        case index(Int)
        case above(UIView)
        case below(UIView)
    }

    func adopt(_ view: UIView, at position: Position) {
        guard !isDescendant(of: view) else {
            return host.fail(
                LayoutshotError(
                    .invalidLayout, "\(view.debugName) was added to itself, or to one of its own subviews",
                    hint: "UIKit raises an exception here too"))
        }
        guard !(view.superview === self && subviews.contains { $0 === view }) else {
            return reorder(view, to: position)
        }
        view.move(toSuperview: self) { insert(view, at: position) }
        didAddSubview(view)
    }

    func leaveSuperview() {
        if superview != nil { move(toSuperview: nil) {} }
    }

    func reorder(_ view: UIView, to position: Position) {
        guard let index = subviews.firstIndex(where: { $0 === view }) else { return }
        subviews.remove(at: index)
        view.backing.removeFromSuperlayer()
        insert(view, at: position)
        noteChange(of: "order of subviews")
    }

    func swapSubviews(_ first: Int, _ second: Int) {
        guard subviews.indices.contains(first), subviews.indices.contains(second) else { return }
        let lower: UIView = subviews[min(first, second)]
        let upper: UIView = subviews[max(first, second)]
        reorder(upper, to: .index(min(first, second)))
        reorder(lower, to: .index(max(first, second)))
    }

    /// This view or a descendant, depth first.
    func firstView(where matches: (UIView) -> Bool) -> UIView? {
        if matches(self) { return self }
        for subview in subviews {
            if let found = subview.firstView(where: matches) { return found }
        }
        return nil
    }

    /// This view and its descendants, each before its own subviews.
    var viewsInTree: [UIView] { [self] + subviews.flatMap(\.viewsInTree) }

    /// Keeps the layers in the order of the views. Layers that the app added itself stay where they are.
    private func insert(_ view: UIView, at position: Position) {
        func index(of sibling: UIView) -> Int? { subviews.firstIndex { $0 === sibling } }
        let wanted: Int? =
            switch position {
            case .top: nil
            case .index(let index): index <= subviews.count ? max(0, index) : nil
            case .above(let sibling): index(of: sibling).map { $0 + 1 }
            case .below(let sibling): index(of: sibling)
            }
        guard let wanted else {
            subviews.append(view)
            return backing.addSublayer(view.backing)
        }
        if case .below(let sibling) = position {
            backing.insertSublayer(view.backing, below: sibling.backing)
        } else if wanted == 0 {
            backing.insertSublayer(view.backing, at: 0)
        } else {
            backing.insertSublayer(view.backing, above: subviews[wanted - 1].backing)
        }
        subviews.insert(view, at: wanted)
    }

    /// Makes the move, with its callbacks in UIKit's order.
    private func move(toSuperview new: UIView?, inserting: () -> Void) {
        let old: UIView? = superview
        let newWindow: UIWindow? = new?.window
        let changesWindow: Bool = newWindow !== window
        if new == nil { willMove(toSuperview: nil) }
        if changesWindow { announceMove(to: newWindow) }
        if new != nil { willMove(toSuperview: new) }
        if let old {
            old.willRemoveSubview(self)
            autoLayout.willLeaveSuperview()
            old.subviews.removeAll { $0 === self }
            backing.removeFromSuperlayer()
        }
        let changesTraits: Bool = new != nil && old?.overridesInForce != new?.overridesInForce
        let changesTint: Bool = ownTint == nil && old?.inheritedTint !== new?.inheritedTint
        changeTraits(if: changesTraits) {
            superview = new
            inserting()
        }
        autoLayout.setNeedsSolving()
        if changesTint { announceTint() }
        if changesWindow { announceArrival(in: newWindow) }
        didMoveToSuperview()
    }

    private func announceMove(to window: UIWindow?) {
        controller?.viewWillMove(to: window)
        willMove(toWindow: window)
        for subview in subviews { subview.announceMove(to: window) }
    }

    private func announceArrival(in window: UIWindow?) {
        for subview in subviews { subview.announceArrival(in: window) }
        didMoveToWindow()
        controller?.viewDidMove(to: window)
    }
}
