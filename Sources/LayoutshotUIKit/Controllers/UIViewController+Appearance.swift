import Foundation

/// A controller appears when its view enters a window: it is told before the move, again before the first layout
/// there, and once more when the window's layout has settled.
extension UIViewController {
    var isAwaitingDidAppear: Bool { stage == .appearing }

    func viewWillMove(to window: UIWindow?) { beginTransition(appearing: window != nil) }

    func viewDidMove(to window: UIWindow?) {
        if window == nil { endTransition() } else { viewIfLoaded?.setNeedsLayout() }
    }

    func viewIsAboutToLayOut() {
        guard stage == .announced, viewIfLoaded?.window != nil else { return }
        stage = .appearing
        viewIsAppearing(false)
    }

    func beginTransition(appearing: Bool) {
        guard appearing == (stage == .hidden || stage == .disappearing) else { return }
        loadViewIfNeeded()
        stage = appearing ? .announced : .disappearing
        guard appearing else { return viewWillDisappear(false) }
        willAppear()
        viewWillAppear(false)
    }

    func endTransition() {
        switch stage {
        case .announced, .appearing:
            if stage == .announced { viewIsAppearing(false) }
            stage = .visible
            viewDidAppear(false)
        case .disappearing:
            stage = .hidden
            viewDidDisappear(false)
        case .hidden, .visible:
            break
        }
    }

    public var traitOverrides: UITraitOverrides {
        get { traitState.overrides ?? UITraitOverrides() }
        set {
            newValue.warnOfIgnoredTraits(in: "\(type(of: self))")
            guard let view = viewIfLoaded else {
                traitState.overrides = newValue
                return
            }
            view.changeTraits(if: true) { traitState.overrides = newValue }
        }
    }

    var overridesInForce: UITraitOverrides? {
        (viewIfLoaded?.superview?.overridesInForce ?? parent?.overridesInForce) + traitState.overrides
    }
}
