import Foundation
import LayoutshotLayout

extension DiagnosticRule {
    static let layoutLoop: Self = .init("uikit-layout-loop")
}

extension UIView {
    /// How often a tree is laid out before it is taken never to settle.
    private static let roundLimit: Int = 20

    /// Updates constraints from the leaves up, then lays out from the top down, until nothing asks for more.
    func runLayoutPass() {
        // A collection view keeps its own account of what is invalid, and does nothing when nothing is.
        if self is UICollectionView, !backing.isLayingOut { backing.setNeedsLayout() }
        var root: UIView = self
        while let above = root.backing.superlayer?.view, !above.backing.isLayingOut, !above.autoLayout.isBusy,
            above.backing.needsLayout() || root.autoLayout.awaitsSuperview
        {
            root = above
        }
        root.settle()
        guard root is UIWindow, !root.backing.isLayingOut else { return }
        let appearing: [UIViewController] = root.viewsInTree.compactMap(\.controller).filter(\.isAwaitingDidAppear)
        for controller in appearing { controller.endAppearanceTransition() }
        if !appearing.isEmpty { root.settle() }
    }

    func updateStaleConstraints() {
        for subview in subviews where !subview.skipsLayout { subview.updateStaleConstraints() }
        guard areConstraintsStale else { return }
        if let controller { controller.updateViewConstraints() } else { updateConstraints() }
        areConstraintsStale = false
    }

    private func settle() {
        var busy: CALayer?
        for _ in 0..<Self.roundLimit {
            updateStaleConstraints()
            busy = Self.layOutTree(of: backing)
            if busy == nil { return }
        }
        host.warn(
            .layoutLoop,
            "\((busy?.nearestView ?? self).debugName) still asks for layout after \(Self.roundLimit) passes",
            hint: "look for a setNeedsLayout, or a change of size or constraints, that every layoutSubviews repeats")
    }

    /// Returns the first layer that needed layout, if any did.
    private static func layOutTree(of layer: CALayer) -> CALayer? {
        var first: CALayer?
        let view: UIView? = layer.view
        view?.noteInsets()
        view?.autoLayout.solveIfNeeded()
        if layer.isLayoutStale, !layer.isLayingOut {
            first = layer
            layer.isLayingOut = true
            if let view {
                view.traitCollection.performAsCurrent { view.layOut() }
            } else {
                layer.isLayoutStale = false
                layer.layoutSublayers()
            }
            layer.isLayingOut = false
        }
        for inner in layer.mask.map({ layer.children + [$0] }) ?? layer.children where inner.view?.skipsLayout != true {
            let found: CALayer? = layOutTree(of: inner)
            first = first ?? found
        }
        return first
    }

    private var skipsLayout: Bool { (self as? UICollectionReusableView)?.isLeftOutOfLayout == true }

    private func layOut() {
        controller?.viewIsAboutToLayOut()
        updateProperties()
        controller?.showContentUnavailableConfiguration()
        controller?.viewWillLayoutSubviews()
        autoLayout.solveIfNeeded()
        backing.isLayoutStale = false
        backing.layoutSublayers()
        controller?.viewDidLayoutSubviews()
    }
}
