import Foundation
import LayoutshotDisplay

extension UIView {
    public var traitOverrides: UITraitOverrides {
        get { traitState.overrides ?? UITraitOverrides() }
        set {
            newValue.warnOfIgnoredTraits(in: debugName)
            changeTraits(if: true) { traitState.overrides = newValue }
        }
    }

    var isRightToLeft: Bool { effectiveUserInterfaceLayoutDirection == .rightToLeft }

    var inheritedTraits: UITraitCollection {
        UITraitCollection(base: host.variant.traits, overrides: overridesInForce, tint: inheritedTint)
    }

    /// The overrides of this view, its ancestors and their controllers, the nearest winning; nil when there are none.
    var overridesInForce: UITraitOverrides? {
        guard let controller else { return limitingTextSize(in: superview?.overridesInForce + traitState.overrides) }
        let above: UITraitOverrides? = superview?.overridesInForce ?? controller.parent?.overridesInForce
        return limitingTextSize(in: above + controller.traitState.overrides + traitState.overrides)
    }

    /// Makes a change, and tells each view and controller below whose traits it altered.
    func changeTraits(if mayDiffer: Bool, _ change: () -> Void) {
        guard mayDiffer else { return change() }
        let before: [(view: UIView, traits: UITraitCollection, ofController: UITraitCollection?)] = viewsInTree.map {
            ($0, $0.traitCollection, $0.controller?.traitCollection)
        }
        change()
        for (view, previous, ofController) in before {
            if let controller = view.controller, let ofController { controller.announceTraits(after: ofController) }
            guard view.traitCollection != previous else { continue }
            view.traitsOrDirectionDidChange()
            view.announceTraits(after: previous)
        }
    }

    func traitsOrDirectionDidChange() {
        backing.setNeedsLayout()
        autoLayout.setNeedsSolving()
    }

    // MARK: Tint

    /// The nearest tint that was set; nil for the system's.
    var inheritedTint: UIColor? { ownTint ?? superview?.inheritedTint }

    var effectiveTint: UIColor {
        let tint: UIColor = inheritedTint ?? AppAssets.current.accentColor ?? .systemBlue
        return tintAdjustmentMode == .dimmed ? tint.dimmed : tint
    }

    func changeTint(_ change: () -> Void) {
        let before: (tint: UIColor?, adjustment: TintAdjustmentMode) = (ownTint, ownTintAdjustment)
        change()
        if ownTint !== before.tint || ownTintAdjustment != before.adjustment { announceTint() }
    }

    func announceTint() {
        tintColorDidChange()
        for subview in subviews where subview.ownTint == nil { subview.announceTint() }
    }

    /// `color` as it shows in this view, with its traits and its tint.
    func resolve(_ color: UIColor) -> RGBA { color.fixed ?? color.value(in: traitCollection) }
}
