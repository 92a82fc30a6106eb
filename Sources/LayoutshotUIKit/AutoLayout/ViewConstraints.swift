import Foundation
import LayoutshotLayout

/// One view's part in Auto Layout: what it holds, and where the last solution put it.
@MainActor
final class ViewConstraints {
    unowned let view: UIView
    private(set) var constraints: [NSLayoutConstraint] = []
    private(set) var guides: [UILayoutGuide] = []
    lazy var hugging: (horizontal: UILayoutPriority, vertical: UILayoutPriority) = view.defaultHugging
    var resistance: (horizontal: UILayoutPriority, vertical: UILayoutPriority) = (.defaultHigh, .defaultHigh)

    /// Whether anything has changed since its subviews' frames were found.
    var isStale: Bool = true
    /// Whether it is being solved or measured. An app's `intrinsicContentSize` may ask for either again.
    var isBusy: Bool = false
    var isMeasuring: Bool = false
    /// Whether its frame was a part of the same system as its superview's.
    var isSolvedWithSuperview: Bool = false
    var solvedFrame: CGRect?
    /// Set for a scroll view whose content constraints refer to.
    var solvedContentSize: CGSize?
    /// The margins and the like that solutions took it to have.
    var solvedInsets: [LayoutArea: UIEdgeInsets] = [:]
    private var lastBounds: CGRect
    private var lastCenter: CGPoint
    private var standardGuides: [LayoutArea: UILayoutGuide] = [:]
    lazy var keyboardGuide: UIKeyboardLayoutGuide = standardize(UIKeyboardLayoutGuide(), as: .keyboard)

    init(view: UIView) {
        self.view = view
        lastBounds = view.backing.bounds
        lastCenter = view.backing.position
    }

    /// Whether its frame is given to Auto Layout, and not found by it. A layout places cells whatever they say.
    var keepsFrame: Bool {
        view.translatesAutoresizingMaskIntoConstraints || view is UICollectionReusableView && isInCollectionView
    }

    /// Whether its size follows its superview's through the autoresizing mask.
    var isFlexible: Bool {
        !view.autoresizingMask.isDisjoint(with: [.flexibleWidth, .flexibleHeight]) && !isInCollectionView
    }

    private var isInCollectionView: Bool { view.superview.map { $0 is UICollectionView } ?? true }

    func add(_ constraint: NSLayoutConstraint) {
        guard constraint.commonAncestor?.isDescendant(of: view) == true else {
            return constraint.refuse(
                .init(
                    cause: "it was added to \(view.debugName), which does not contain all its items",
                    hint: "call addSubview first, and add the constraint to a common ancestor"))
        }
        constraint.holder?.autoLayout.remove(constraint)
        hold(constraint)
    }

    /// Activates a constraint whose items are known to be in this view.
    func hold(_ constraint: NSLayoutConstraint) {
        if let fault = constraint.fault { return constraint.refuse(fault) }
        constraint.holder = view
        constraints.append(constraint)
        setNeedsSolving()
    }

    func remove(_ constraint: NSLayoutConstraint) {
        if constraint.holder === view { removeConstraints { $0 === constraint } }
    }

    func add(_ guide: UILayoutGuide) {
        guard guide.owningView !== view else { return }
        guide.owningView?.autoLayout.remove(guide)
        guide.owningView = view
        guides.append(guide)
    }

    func remove(_ guide: UILayoutGuide) {
        guard guide.owningView === view, guide.area == nil else { return }
        for holder in sequence(first: view, next: \.superview) {
            holder.autoLayout.removeConstraints { $0.firstItem === guide || $0.secondItem === guide }
        }
        guides.removeAll { $0 === guide }
        guide.owningView = nil
    }

    func guide(for area: LayoutArea) -> UILayoutGuide {
        if let guide = standardGuides[area] { return guide }
        let guide: UILayoutGuide = standardize(UILayoutGuide(), as: area)
        standardGuides[area] = guide
        return guide
    }

    /// Hears that the view's bounds or centre were set, and solves again only if a solution depended on the change.
    func noteGeometry() {
        let bounds: CGRect = view.backing.bounds
        let center: CGPoint = view.backing.position
        let movesGuides: Bool =
            bounds.origin != lastBounds.origin && !standardGuides.isEmpty && !(view is UICollectionView)
        let changesFrame: Bool = bounds.size != lastBounds.size || (center != lastCenter && isSolvedWithSuperview)
        lastBounds = bounds
        lastCenter = center
        if movesGuides || (changesFrame && keepsFrame) { setNeedsSolving() }
    }

    /// Hears that the view's margins or safe area have changed, which the last solution may have foreseen.
    func noteInsets() {
        if solvedInsets.contains(where: { $0.key.insets(in: view) != $0.value }) { setNeedsSolving() }
    }

    /// Drops the constraints that tie this view, or anything in it, to the views above.
    func willLeaveSuperview() {
        guard let superview = view.superview else { return }
        setNeedsSolving()
        (superview as? UIStackView)?.forget(view)
        for holder in sequence(first: superview, next: \.superview) {
            holder.autoLayout.removeConstraints { $0.views.contains { $0?.isDescendant(of: view) == true } }
        }
        isSolvedWithSuperview = false
        solvedFrame = nil
    }

    /// The view whose text this one's baseline is that of.
    func baselineView(isFirst: Bool) -> UIView {
        let next: UIView = isFirst ? view.forFirstBaselineLayout : view.forLastBaselineLayout
        return next !== view && next.isDescendant(of: view) ? next.autoLayout.baselineView(isFirst: isFirst) : view
    }

    private func removeConstraints(where isRemoved: (NSLayoutConstraint) -> Bool) {
        let removed: [NSLayoutConstraint] = constraints.filter(isRemoved)
        guard !removed.isEmpty else { return }
        for constraint in removed { constraint.holder = nil }
        constraints.removeAll { $0.holder == nil }
        setNeedsSolving()
    }

    private func standardize<Guide: UILayoutGuide>(_ guide: Guide, as area: LayoutArea) -> Guide {
        guide.owningView = view
        guide.area = area
        return guide
    }
}
