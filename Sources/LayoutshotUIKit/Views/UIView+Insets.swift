import Foundation
import LayoutshotLayout

/// What a view keeps about its margins and its safe area. In these insets `leading` is the left.
struct InsetState {
    /// Nil while the view has the default.
    var margins: Insets?
    /// Whether `margins` swap sides in right to left.
    var areMarginsDirectional: Bool = false
    /// Set where the view's safe area does not follow from its superview's.
    var fixedSafeArea: Insets?
    /// What the view was last told.
    var announcedSafeArea: Insets = .zero
    var announcedMargins: Insets = .init(all: 8)
}

extension UIView {
    /// The part of the superview's safe area that this view overlaps, and what its controller adds, unless it is set.
    var safeArea: Insets {
        get {
            let above: UIView? = inheritsSafeArea ? superview : nil
            let inherited: Insets =
                insetState.fixedSafeArea ?? above.map { overlap(with: $0.safeAreaForSubviews, of: $0) } ?? .zero
            return controller.map { inherited + $0.addedSafeArea } ?? inherited
        }
        set { insetState.fixedSafeArea = newValue }
    }

    /// Its own margins, inside the safe area.
    var margins: Insets {
        get {
            let set: Insets? = insetState.margins.map {
                insetState.areMarginsDirectional && isRightToLeft ? $0.mirrored : $0
            }
            guard let controller else { return set ?? Insets(all: 8) }
            guard controller.viewRespectsSystemMinimumLayoutMargins else { return set ?? .zero }
            return controller.systemMinimumLayoutMargins.lowered.combined(with: set ?? .zero, by: max)
        }
        set {
            insetState.margins = newValue
            insetState.areMarginsDirectional = false
        }
    }

    /// The margins with the safe area and the superview's margins taken in.
    var effectiveMargins: Insets {
        let own: Insets = insetsLayoutMarginsFromSafeArea ? margins + safeArea : margins
        guard preservesSuperviewLayoutMargins, let superview else { return own }
        return own.combined(with: overlap(with: superview.effectiveMargins, of: superview), by: max)
    }

    func setMargins(_ margins: Insets, areDirectional: Bool) {
        insetState.margins = margins
        insetState.areMarginsDirectional = areDirectional
        noteInsets()
    }

    /// Tells the view if its safe area or its margins are not what it last heard.
    func noteInsets() {
        let safeArea: Insets = safeArea
        if safeArea != insetState.announcedSafeArea {
            insetState.announcedSafeArea = safeArea
            backing.setNeedsLayout()
            autoLayout.noteInsets()
            safeAreaInsetsDidChange()
            controller?.viewSafeAreaInsetsDidChange()
        }
        let margins: Insets = effectiveMargins
        if margins != insetState.announcedMargins {
            insetState.announcedMargins = margins
            backing.setNeedsLayout()
            autoLayout.noteInsets()
            layoutMarginsDidChange()
            controller?.viewLayoutMarginsDidChange()
        }
    }

    private func overlap(with insets: Insets, of superview: UIView) -> Insets {
        insets == .zero ? .zero : insets.overlapped(by: backing.untransformedFrame, in: superview.backing.bounds)
    }
}

extension Insets {
    /// How far `inner` reaches into the bands that these insets mark inside `outer`.
    func overlapped(by inner: CGRect, in outer: CGRect) -> Insets {
        let gaps = Insets(
            top: inner.minY - outer.minY, leading: inner.minX - outer.minX, bottom: outer.maxY - inner.maxY,
            trailing: outer.maxX - inner.maxX)
        // The noise of the subtraction would otherwise count as a change.
        return combined(with: gaps) { inset, gap in gap < 1e-9 ? inset : inset - gap < 1e-9 ? 0 : inset - gap }
    }
}
