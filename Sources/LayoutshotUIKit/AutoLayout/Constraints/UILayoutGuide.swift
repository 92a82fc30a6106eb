import Foundation

@preconcurrency @MainActor
open class UILayoutGuide: NSObject {
    open weak var owningView: UIView?
    open var identifier: String = ""

    /// The part of its view that a standard guide stands for. An app's own guide has none.
    var area: LayoutArea?
    var solvedFrame: CGRect = .zero

    public override init() { super.init() }
    public required init?(coder: NSCoder) { super.init() }

    open var layoutFrame: CGRect {
        guard let area, let owningView else { return solvedFrame }
        if area == .scrollContent, let size = (owningView as? UIScrollView)?.contentSize {
            return CGRect(origin: .zero, size: size)
        }
        return owningView.bounds.inset(by: area.insets(in: owningView))
    }

    var debugName: String {
        if let area, let owningView { return "\(owningView.debugName).\(area.guideName)" }
        return identifier.isEmpty ? "UILayoutGuide" : identifier
    }
}

/// No keyboard is ever shown, so this is the strip under the safe area.
open class UIKeyboardLayoutGuide: UILayoutGuide {
    open var followsUndockedKeyboard: Bool = false
    open var keyboardDismissPadding: CGFloat = 0

    open var usesBottomSafeArea: Bool = true {
        didSet { owningView?.autoLayout.setNeedsSolving() }
    }
}
