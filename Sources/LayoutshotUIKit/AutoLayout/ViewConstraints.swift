import Foundation

/// One view's part in Auto Layout.
@MainActor
final class ViewConstraints {
    private unowned let view: UIView
    private(set) var constraints: [NSLayoutConstraint] = []
    private(set) var guides: [UILayoutGuide] = []
    lazy var hugging: (horizontal: UILayoutPriority, vertical: UILayoutPriority) = view.defaultHugging
    var resistance: (horizontal: UILayoutPriority, vertical: UILayoutPriority) = (.defaultHigh, .defaultHigh)

    init(view: UIView) { self.view = view }

    func add(_ constraint: NSLayoutConstraint) {}
    func remove(_ constraint: NSLayoutConstraint) {}
    func add(_ guide: UILayoutGuide) {}
    func remove(_ guide: UILayoutGuide) {}
    func setNeedsSolving() {}
    func willLeaveSuperview() {}
    func solveIfNeeded() {}
    func placeSubviews() {}

    func fittingSize(_ target: CGSize, horizontal: UILayoutPriority, vertical: UILayoutPriority) -> CGSize {
        view.sizeThatFits(target)
    }
}
