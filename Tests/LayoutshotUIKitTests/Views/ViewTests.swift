import Layoutshot
import LayoutshotUIKit
import Testing

/// Writes down the callbacks that it gets.
final class LoggingView: UIView {
    var calls: [String] = []

    override func willMove(toSuperview view: UIView?) { calls.append("willMoveToSuperview") }
    override func willMove(toWindow window: UIWindow?) { calls.append("willMoveToWindow") }
    override func didMoveToSuperview() { calls.append("didMoveToSuperview") }
    override func didMoveToWindow() { calls.append("didMoveToWindow") }
    override func tintColorDidChange() { calls.append("tint") }
    override func traitCollectionDidChange(_ previous: UITraitCollection?) { calls.append("traits") }
    override func layoutSubviews() { calls.append("layout") }
}

extension UIView {
    @discardableResult
    func addBox(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat, color: UIColor? = nil) -> UIView {
        let view = UIView(frame: CGRect(x: x, y: y, width: width, height: height))
        view.backgroundColor = color
        addSubview(view)
        return view
    }
}

@MainActor
struct ViewTests {
    private let root = UIView(frame: CGRect(x: 0, y: 0, width: 100, height: 100))

    @Test func aMoveIsAnnouncedInOrder() {
        let view = LoggingView()
        UIWindow().addSubview(view)
        expect(
            view.calls, equals: ["willMoveToWindow", "willMoveToSuperview", "didMoveToWindow", "didMoveToSuperview"])
    }

    @Test func layersKeepTheOrderOfViewsAroundTheAppsOwn() {
        let first = root.addBox(0, 0, 1, 1)
        let own = CALayer()
        root.layer.addSublayer(own)
        let second = root.addBox(0, 0, 1, 1)
        let third = UIView()
        root.insertSubview(third, belowSubview: second)
        root.bringSubviewToFront(first)
        expect(root.subviews, equals: [third, second, first])
        expect(root.layer.sublayers, equals: [own, third.layer, second.layer, first.layer])
    }

    @Test func layoutRunsOnceForEachChange() {
        let view = LoggingView()
        root.addSubview(view)
        let changes: [() -> Void] = [
            {}, {}, { view.center.x = 9 }, { view.frame.size.width = 5 },
            {
                view.setNeedsLayout()
                view.setNeedsLayout()
            },
        ]
        let counts: [Int] = changes.map { change in
            view.calls = []
            change()
            root.layoutIfNeeded()
            return view.calls.count
        }
        expect(counts, equals: [1, 0, 0, 1, 1])
    }

    @Test func aLayoutThatNeverSettlesEndsWithAWarning() throws {
        final class Restless: UIView {
            override func layoutSubviews() { setNeedsLayout() }
        }
        let scene = Scene(view: { Restless(frame: CGRect(x: 0, y: 0, width: 9, height: 9)) })
        expect(try scene.warningRules(), equals: ["uikit-layout-loop"])
    }

    @Test func autoresizingSharesAChangeInProportion() {
        let view = root.addBox(10, 20, 30, 40)
        view.autoresizingMask = [.flexibleLeftMargin, .flexibleWidth, .flexibleTopMargin]
        root.frame.size = CGSize(width: 180, height: 150)
        expect(view.frame, 30, 70, 90, 40)
    }

    @Test func aFrameFollowsTheAnchorAndTheTransform() {
        let view = root.addBox(10, 20, 30, 40)
        view.layer.anchorPoint = .zero
        expect(view.frame, 25, 40, 30, 40)
        view.transform = CGAffineTransform(rotationAngle: .pi / 2)
        expect(view.frame, -15, 40, 40, 30)
        let point = root.convert(CGPoint(x: 20, y: 50), to: view)
        expect([point.x, point.y], [10, 5])
        expect(root.hitTest(CGPoint(x: 20, y: 50), with: nil), equals: view)
        expect(root.hitTest(CGPoint(x: 30, y: 50), with: nil), equals: root)
    }

    @Test func safeAreasAndMarginsReachOnlyAsFarAsTheyOverlap() {
        let controller = UIViewController()
        controller.view = root
        controller.additionalSafeAreaInsets.top = 30
        let view = root.addBox(4, 10, 50, 50)
        expect(root.layoutMargins, equals: UIEdgeInsets(top: 30, left: 16, bottom: 0, right: 16))
        expect(view.layoutMargins, equals: UIEdgeInsets(top: 28, left: 8, bottom: 8, right: 8))
        view.preservesSuperviewLayoutMargins = true
        expect(view.layoutMargins.left, equals: 12)
        withExtendedLifetime(controller) {}
    }

    @Test func directionalMarginsSwapSides() {
        root.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 0, leading: 1, bottom: 0, trailing: 2)
        root.semanticContentAttribute = .forceRightToLeft
        expect([root.layoutMargins.left, root.directionalLayoutMargins.leading], [2, 1])
    }

    @Test func tintAndTraitsFlowDown() {
        let view = LoggingView()
        root.addSubview(view)
        view.calls = []
        view.registerForTraitChanges([UITraitUserInterfaceStyle.self]) { (view: LoggingView, _) in
            view.calls.append("handler")
        }
        root.tintColor = .red
        root.overrideUserInterfaceStyle = .dark
        root.traitOverrides.horizontalSizeClass = .regular
        expect(view.calls, equals: ["tint", "handler", "traits", "traits"])
        expect(UIColor.tintColor.resolvedColor(with: view.traitCollection), equals: .red)
        expect(UIColor.label.resolvedColor(with: view.traitCollection), equals: .white)
    }

    @Test func aClassKnownOnlyAtRunTimeIsMade() {
        func make<Content: UIView>(_: Content.Type) -> Content { Content(frame: .zero) }
        let type: UIView.Type = LoggingView.self
        expect(type.init(frame: .zero) is LoggingView, equals: true)
        expect(make(LoggingView.self).calls, equals: [])
    }

    @Test func animationsEndAtOnceEvenWhenTheyStartEachOther() {
        var rounds = 0
        func pulse() { UIView.animate(withDuration: 1, animations: { rounds += 1 }, completion: { _ in pulse() }) }
        pulse()
        expect(rounds, equals: 9)
        UIViewPropertyAnimator(duration: 1, curve: .linear) { root.alpha = 0.5 }.startAnimation()
        expect(root.alpha, equals: 0.5)
    }
}
