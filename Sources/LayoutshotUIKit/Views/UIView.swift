import Foundation
import LayoutshotLayout

/// A view's geometry and traits. Views are never drawn: a scene's templates are.
@preconcurrency @MainActor
open class UIView: NSObject, UITraitEnvironment {
    open var bounds: CGRect = .zero
    open var center: CGPoint = .zero
    open var transform3D: CATransform3D = CATransform3DIdentity { didSet { noteChange(of: "transform") } }
    open var alpha: CGFloat = 1 { didSet { noteChange(of: "alpha") } }
    open var isHidden: Bool = false { didSet { noteChange(of: "isHidden") } }
    open var backgroundColor: UIColor? { didSet { noteChange(of: "backgroundColor") } }
    open var semanticContentAttribute: UISemanticContentAttribute = .unspecified
    open var insetsLayoutMarginsFromSafeArea: Bool = true
    open var tag: Int = 0

    // What the decoration views in layout files set on themselves. Their classes are never instantiated.
    open var tintColor: UIColor! = .tintColor
    open var clipsToBounds: Bool = false
    open var isOpaque: Bool = true
    open var isUserInteractionEnabled: Bool = true
    open var contentMode: ContentMode = .scaleToFill
    open var autoresizingMask: AutoresizingMask = []
    open var translatesAutoresizingMaskIntoConstraints: Bool = true
    open var preservesSuperviewLayoutMargins: Bool = false
    open var isAccessibilityElement: Bool = false
    open var accessibilityIdentifier: String?
    open var accessibilityLabel: String?
    open var accessibilityElementsHidden: Bool = false

    public internal(set) weak var superview: UIView?
    public private(set) var subviews: [UIView] = []

    let host: Host = Host.current
    var safeArea: Insets = .zero
    /// Inside the safe area.
    var margins: Insets = 8
    private lazy var ownLayer: CALayer =
        Self.layerClass == CAGradientLayer.self
        ? CAGradientLayer() : Self.layerClass == CAShapeLayer.self ? CAShapeLayer() : CALayer()

    public init(frame: CGRect) {
        bounds = CGRect(origin: .zero, size: frame.size)
        center = CGPoint(x: frame.midX, y: frame.midY)
        super.init()
    }

    public required init?(coder: NSCoder) { super.init() }
    public override convenience init() { self.init(frame: .zero) }

    open var frame: CGRect {
        get { transform3D.lowered.bounds(of: CGRect(center: center, size: bounds.size)) }
        set {
            center = CGPoint(x: newValue.midX, y: newValue.midY)
            bounds.size = newValue.size
        }
    }

    open var transform: CGAffineTransform {
        get { transform3D.flat }
        set { transform3D.flat = newValue }
    }

    open var layer: CALayer {
        noteChange(of: "layer")
        return ownLayer
    }

    open class var layerClass: AnyClass { CALayer.self }

    open var window: UIWindow? { UIWindow(on: host) }
    open var contentScaleFactor: CGFloat { traitCollection.displayScale }
    open var safeAreaInsets: UIEdgeInsets { UIEdgeInsets(safeArea) }

    open var traitCollection: UITraitCollection { UITraitCollection(host.variant.traits) }

    open var layoutMargins: UIEdgeInsets {
        get { UIEdgeInsets(insetsLayoutMarginsFromSafeArea ? safeArea + margins : margins) }
        set { margins = newValue.lowered }
    }

    open var directionalLayoutMargins: NSDirectionalEdgeInsets {
        get { NSDirectionalEdgeInsets(layoutMargins.lowered) }
        set { margins = newValue.lowered }
    }

    open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        semanticContentAttribute.direction ?? traitCollection.direction
    }

    open class func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute)
        -> UIUserInterfaceLayoutDirection
    {
        attribute.direction ?? UITraitCollection.current.direction
    }

    open class func userInterfaceLayoutDirection(
        for attribute: UISemanticContentAttribute, relativeTo direction: UIUserInterfaceLayoutDirection
    ) -> UIUserInterfaceLayoutDirection {
        attribute.direction ?? direction
    }

    open func addSubview(_ view: UIView) {
        host.warnOfNoEffect("addSubview(_:)", hint: Self.templateHint)
        view.removeFromSuperview()
        view.superview = self
        subviews.append(view)
    }

    open func insertSubview(_ view: UIView, at index: Int) { addSubview(view) }
    open func sendSubviewToBack(_ view: UIView) { noteChange(of: "order of subviews") }
    open func bringSubviewToFront(_ view: UIView) { noteChange(of: "order of subviews") }

    open func removeFromSuperview() {
        superview?.subviews.removeAll { $0 === self }
        superview = nil
    }

    // A pass costs nothing when nothing has changed, so there is no flag to set.
    open func setNeedsLayout() {}
    open func layoutIfNeeded() { layoutSubviews() }
    open func layoutSubviews() {}
    open func awakeFromNib() {}
    open func setNeedsDisplay() {}
    open func setNeedsUpdateConstraints() {}
    open func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {}
    open func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
    }
    open func draw(_ rect: CGRect) {}
    open func didMoveToSuperview() {}
    open func didMoveToWindow() {}
    open func willMove(toSuperview newSuperview: UIView?) {}
    open func updateConstraints() {}
    open func tintColorDidChange() {}
    open func safeAreaInsetsDidChange() {}
    open func layoutMarginsDidChange() {}
    open func invalidateIntrinsicContentSize() {}
    open var intrinsicContentSize: CGSize { unmeasuredSize("intrinsicContentSize") }
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

    open func sizeThatFits(_ size: CGSize) -> CGSize { unmeasuredSize("sizeThatFits(_:)") }
    open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize { unmeasuredSize("systemLayoutSizeFitting(_:)") }

    open func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority: UILayoutPriority, verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        systemLayoutSizeFitting(targetSize)
    }

    /// Hears of a change that would alter the picture on a phone.
    func noteChange(of property: String) {}

    /// Where `rect`, in this view's coordinates, lies in its superview's.
    func rectInSuperview(_ rect: CGRect) -> CGRect {
        rect.offsetBy(dx: -bounds.midX, dy: -bounds.midY).applying(transform).moved(by: center)
    }

    private func unmeasuredSize(_ member: String) -> CGSize {
        host.warnOfNoEffect(member, hint: Self.templateHint)
        return bounds.size
    }

    static let templateHint: String = "an app's own views are not run; templates draw and size the cells"
}

/// The screen, with the device's safe area.
open class UIWindow: UIView {
    open var screen: UIScreen { .main }
    open var isKeyWindow: Bool { true }
    open var windowScene: UIWindowScene? { UIWindowScene() }

    convenience init(on host: Host) {
        self.init(frame: CGRect(origin: .zero, size: host.variant.device.size(in: host.variant.orientation)))
        safeArea = host.variant.device.safeArea(in: host.variant.orientation)
    }
}
