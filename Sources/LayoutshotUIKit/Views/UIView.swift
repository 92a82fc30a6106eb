import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// A rectangle of an app's screen. Its layer holds its geometry and its look.
///
/// Linux cannot override what an extension declares, so every member that an app may override is listed here, and the
/// work is done in the `UIView+Topic` files.
open class UIView: UIResponder, UITraitEnvironment, UITraitChangeObservable, UICoordinateSpace, CALayerDelegate {
    /// `layer`, for the library's own use.
    let backing: CALayer
    /// The controller whose root view this is.
    weak var controller: UIViewController?
    lazy var autoLayout: ViewConstraints = .init(view: self)
    var insetState: InsetState = .init()
    var ownTint: UIColor?
    var ownTintAdjustment: TintAdjustmentMode = .automatic
    var traitState: TraitState = .init()
    var areConstraintsStale: Bool = true

    public init(frame: CGRect) {
        backing = (Self.layerClass as? CALayer.Type)?.make() as? CALayer ?? CALayer()
        super.init()
        backing.view = self
        backing.frame = frame
    }

    public required init?(coder: NSCoder) {
        backing = (Self.layerClass as? CALayer.Type)?.make() as? CALayer ?? CALayer()
        super.init()
        backing.view = self
        (coder as? NibCoder)?.decode(into: self)
    }

    public override convenience init() { self.init(frame: .zero) }

    open class var layerClass: AnyClass { CALayer.self }

    open var layer: CALayer {
        noteChange(of: "layer")
        return backing
    }

    open var tag: Int = 0
    open override var next: UIResponder? { controller ?? superview }

    // MARK: Geometry

    open var frame: CGRect {
        get { backing.frame }
        set { place(at: newValue) }
    }

    open var bounds: CGRect {
        get { backing.bounds }
        set { resize(to: newValue) }
    }

    open var center: CGPoint {
        get { backing.position }
        set {
            backing.position = newValue
            autoLayout.noteGeometry()
        }
    }

    open var anchorPoint: CGPoint {
        get { backing.anchorPoint }
        set { backing.anchorPoint = newValue }
    }

    open var transform: CGAffineTransform {
        get { backing.transform.flat }
        set { transform3D.flat = newValue }
    }

    open var transform3D: CATransform3D {
        get { backing.transform }
        set {
            backing.transform = newValue
            noteChange(of: "transform")
        }
    }

    open var autoresizingMask: AutoresizingMask = [] { didSet { autoLayout.setNeedsSolving() } }
    open var autoresizesSubviews: Bool = true

    open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }
    open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }

    open func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { projection(to: view).apply(to: point) }
    open func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { projection(from: view).apply(to: point) }
    open func convert(_ rect: CGRect, to view: UIView?) -> CGRect { box(around: rect, in: view) }

    open func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
        view?.box(around: rect, in: self) ?? projection(from: nil).bounds(of: rect)
    }

    // MARK: Appearance

    open var backgroundColor: UIColor? {
        get { backing.background }
        set {
            backing.background = newValue
            noteChange(of: "backgroundColor")
        }
    }

    open var alpha: CGFloat {
        get { CGFloat(backing.opacity) }
        set {
            backing.opacity = Float(newValue)
            noteChange(of: "alpha")
        }
    }

    open var isHidden: Bool {
        get { backing.isHidden }
        set {
            guard newValue != backing.isHidden else { return }
            backing.isHidden = newValue
            superview?.subviewDidChangeVisibility(self)
            autoLayout.setNeedsSolving()
            noteChange(of: "isHidden")
        }
    }

    open var clipsToBounds: Bool {
        get { backing.masksToBounds }
        set { backing.masksToBounds = newValue }
    }

    open var mask: UIView? { didSet { backing.mask = mask?.backing } }
    open var cornerConfiguration: UICornerConfiguration = .unspecified
    open var contentMode: ContentMode = .scaleToFill
    open var isOpaque: Bool = true
    open var clearsContextBeforeDrawing: Bool = true
    open lazy var contentScaleFactor: CGFloat = traitCollection.displayScale

    open var tintColor: UIColor! {
        get { effectiveTint }
        set { changeTint { ownTint = newValue?.followsTint == true ? nil : newValue } }
    }

    open var tintAdjustmentMode: TintAdjustmentMode {
        get { ownTintAdjustment == .automatic ? superview?.tintAdjustmentMode ?? .normal : ownTintAdjustment }
        set { changeTint { ownTintAdjustment = newValue } }
    }

    open func tintColorDidChange() {}
    open func draw(_ rect: CGRect) {}
    // A view is drawn afresh for every picture, so there is no flag to set.
    open func setNeedsDisplay() {}
    open func setNeedsDisplay(_ rect: CGRect) {}

    // MARK: Hierarchy

    public internal(set) weak var superview: UIView?
    public internal(set) var subviews: [UIView] = []
    open var window: UIWindow? { superview?.window }

    open func addSubview(_ view: UIView) { adopt(view, at: .top) }
    open func insertSubview(_ view: UIView, at index: Int) { adopt(view, at: .index(index)) }
    open func insertSubview(_ view: UIView, aboveSubview sibling: UIView) { adopt(view, at: .above(sibling)) }
    open func insertSubview(_ view: UIView, belowSubview sibling: UIView) { adopt(view, at: .below(sibling)) }
    open func bringSubviewToFront(_ view: UIView) { reorder(view, to: .top) }
    open func sendSubviewToBack(_ view: UIView) { reorder(view, to: .index(0)) }
    open func exchangeSubview(at first: Int, withSubviewAt second: Int) { swapSubviews(first, second) }
    open func removeFromSuperview() { leaveSuperview() }
    open func isDescendant(of view: UIView) -> Bool { self === view || superview?.isDescendant(of: view) == true }
    open func viewWithTag(_ tag: Int) -> UIView? { firstView { $0.tag == tag } }

    open func didAddSubview(_ subview: UIView) {}
    open func willRemoveSubview(_ subview: UIView) {}
    open func willMove(toSuperview newSuperview: UIView?) {}
    open func didMoveToSuperview() {}
    open func willMove(toWindow newWindow: UIWindow?) {}
    open func didMoveToWindow() {}

    // MARK: Margins and the safe area

    open var safeAreaInsets: UIEdgeInsets { UIEdgeInsets(safeArea) }
    open var insetsLayoutMarginsFromSafeArea: Bool = true { didSet { noteInsets() } }
    open var preservesSuperviewLayoutMargins: Bool = false { didSet { noteInsets() } }

    open var layoutMargins: UIEdgeInsets {
        get { UIEdgeInsets(effectiveMargins) }
        set { setMargins(newValue.lowered, areDirectional: false) }
    }

    open var directionalLayoutMargins: NSDirectionalEdgeInsets {
        get { NSDirectionalEdgeInsets(isRightToLeft ? effectiveMargins.mirrored : effectiveMargins) }
        set { setMargins(newValue.lowered, areDirectional: true) }
    }

    open func safeAreaInsetsDidChange() {}
    open func layoutMarginsDidChange() {}

    // MARK: Layout

    open func setNeedsLayout() { backing.setNeedsLayout() }
    open func layoutIfNeeded() { runLayoutPass() }
    open func layoutSubviews() { autoLayout.placeSubviews() }
    open func layoutSublayers(of layer: CALayer) { if layer === backing { layoutSubviews() } }
    open func updateProperties() {}
    open func setNeedsUpdateProperties() { setNeedsLayout() }
    open func updatePropertiesIfNeeded() { updateProperties() }

    // MARK: Auto Layout

    open class var requiresConstraintBasedLayout: Bool { false }

    open var translatesAutoresizingMaskIntoConstraints: Bool = true {
        didSet { if translatesAutoresizingMaskIntoConstraints != oldValue { autoLayout.setNeedsSolving() } }
    }

    open var constraints: [NSLayoutConstraint] { autoLayout.constraints }
    open var layoutGuides: [UILayoutGuide] { autoLayout.guides }
    open var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }
    open var alignmentRectInsets: UIEdgeInsets { .zero }
    open var forFirstBaselineLayout: UIView { forLastBaselineLayout }
    open var forLastBaselineLayout: UIView { self }

    open func addConstraint(_ constraint: NSLayoutConstraint) { autoLayout.add(constraint) }
    open func addConstraints(_ constraints: [NSLayoutConstraint]) { constraints.forEach(addConstraint) }
    open func removeConstraint(_ constraint: NSLayoutConstraint) { autoLayout.remove(constraint) }
    open func removeConstraints(_ constraints: [NSLayoutConstraint]) { constraints.forEach(removeConstraint) }
    open func addLayoutGuide(_ layoutGuide: UILayoutGuide) { autoLayout.add(layoutGuide) }
    open func removeLayoutGuide(_ layoutGuide: UILayoutGuide) { autoLayout.remove(layoutGuide) }
    open func invalidateIntrinsicContentSize() { autoLayout.setNeedsSolving() }
    open func alignmentRect(forFrame frame: CGRect) -> CGRect { frame.inset(by: alignmentRectInsets) }

    open func frame(forAlignmentRect alignmentRect: CGRect) -> CGRect {
        alignmentRect.inset(by: UIEdgeInsets(Insets.zero.combined(with: alignmentRectInsets.lowered, by: -)))
    }

    open func updateConstraints() { areConstraintsStale = false }
    open func needsUpdateConstraints() -> Bool { areConstraintsStale }
    open func setNeedsUpdateConstraints() { areConstraintsStale = true }
    open func updateConstraintsIfNeeded() { updateStaleConstraints() }

    open func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
        axis == .horizontal ? autoLayout.hugging.horizontal : autoLayout.hugging.vertical
    }

    open func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
        if axis == .horizontal {
            autoLayout.hugging.horizontal = priority
        } else {
            autoLayout.hugging.vertical = priority
        }
        autoLayout.setNeedsSolving()
    }

    open func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
        axis == .horizontal ? autoLayout.resistance.horizontal : autoLayout.resistance.vertical
    }

    open func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
        if axis == .horizontal {
            autoLayout.resistance.horizontal = priority
        } else {
            autoLayout.resistance.vertical = priority
        }
        autoLayout.setNeedsSolving()
    }

    open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
        systemLayoutSizeFitting(
            targetSize, withHorizontalFittingPriority: .fittingSizeLevel, verticalFittingPriority: .fittingSizeLevel)
    }

    open func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        updateStaleConstraints()
        return autoLayout.fittingSize(
            targetSize, horizontal: horizontalFittingPriority, vertical: verticalFittingPriority)
    }

    // MARK: Traits and direction

    open var traitCollection: UITraitCollection { inheritedTraits }

    open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
        get { traitOverrides.userInterfaceStyle }
        set { traitOverrides.userInterfaceStyle = newValue }
    }

    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
    open func updateTraitsIfNeeded() {}

    open var semanticContentAttribute: UISemanticContentAttribute = .unspecified {
        didSet { if semanticContentAttribute != oldValue { traitsOrDirectionDidChange() } }
    }

    open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        semanticContentAttribute.direction ?? traitCollection.direction
    }

    // MARK: Touches

    open var isUserInteractionEnabled: Bool = true
    open var isMultipleTouchEnabled: Bool = false
    open var isExclusiveTouch: Bool = false
    open var accessibilityIgnoresInvertColors: Bool = false
    open var showsLargeContentViewer: Bool = false
    open var largeContentTitle: String?
    open var restorationIdentifier: String?
    open var canBecomeFocused: Bool { false }
    open var isFocused: Bool { false }
    open var largeContentImage: UIImage?
    open var scalesLargeContentImage: Bool = false
    open var interactions: [any UIInteraction] = []
    open var gestureRecognizers: [UIGestureRecognizer]?

    open func addGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
        gestureRecognizer.view?.removeGestureRecognizer(gestureRecognizer)
        gestureRecognizer.view = self
        gestureRecognizers = (gestureRecognizers ?? []) + [gestureRecognizer]
    }

    open func removeGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
        guard gestureRecognizer.view === self else { return }
        gestureRecognizer.view = nil
        gestureRecognizers?.removeAll { $0 === gestureRecognizer }
    }

    open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }
    open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? { frontmostView(at: point, with: event) }
    open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }
    @discardableResult open func endEditing(_ force: Bool) -> Bool { true }

    // MARK: For the library's own subclasses

    /// The device that the app's code is running on.
    var host: Host { Host.current }
    /// The text that frames JSON reports.
    var displayedText: String? { nil }
    /// Whether its height depends on its width, as a label's of several lines does.
    var wrapsToWidth: Bool { false }
    /// The width that the solver gave a view that wraps.
    var wrappingWidth: CGFloat?
    var defaultHugging: (horizontal: UILayoutPriority, vertical: UILayoutPriority) { (.defaultLow, .defaultLow) }
    /// False for a view that has no safe area wherever it lies, as a cell does.
    var inheritsSafeArea: Bool { true }
    /// The safe area that subviews derive theirs from. A scroll view keeps back what it turns into a content inset.
    var safeAreaForSubviews: Insets { safeArea }

    /// Its own content in its bounds' coordinates, over its background and under its subviews.
    func paintContent(in context: PaintingContext) throws -> [Command] { [] }

    /// Both are measured from the top.
    func baselines(at size: CGSize) -> (first: CGFloat, last: CGFloat) { (0, size.height) }

    func sizeDidChange(from oldSize: CGSize) {}
    func subviewDidChangeVisibility(_ subview: UIView) {}

    /// Hears of a change that would alter the picture on a phone.
    func noteChange(of property: String) {}

    /// Where `rect`, in this view's coordinates, lies in its superview's.
    func rectInSuperview(_ rect: CGRect) -> CGRect { backing.projectionToSuperlayer.bounds(of: rect) }

}
