import Foundation
import LayoutshotLayout

/// A view that shows part of its content: what lies at `contentOffset`, which a scene sets for its main view.
open class UIScrollView: UIView {
    public enum ContentInsetAdjustmentBehavior: Int, Sendable { case automatic, scrollableAxes, never, always }

    public enum KeyboardDismissMode: Int, Sendable {
        case none, onDrag, interactive, onDragWithAccessory, interactiveWithAccessory
    }

    public enum IndicatorStyle: Int, Sendable { case `default`, black, white }

    public enum IndexDisplayMode: Int, Sendable { case automatic, alwaysHidden }

    enum Gesture { case dragging, decelerating }

    public struct DecelerationRate: RawRepresentable, Hashable, Sendable {
        public let rawValue: CGFloat

        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        public static let normal: Self = Self(rawValue: 0.998), fast: Self = Self(rawValue: 0.99)
    }

    open var contentSize: CGSize = .zero
    open var contentInset: UIEdgeInsets = .zero { didSet { if contentInset != oldValue { noteNewInsets() } } }
    open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic {
        didSet { if contentInsetAdjustmentBehavior != oldValue { noteNewInsets() } }
    }
    open var decelerationRate: DecelerationRate = .normal
    open var isPagingEnabled: Bool = false
    /// Content that is too short to scroll is taken to run along the axis that always bounces.
    open var alwaysBounceHorizontal: Bool = false, alwaysBounceVertical: Bool = false
    open var bounces: Bool = true
    open var bouncesHorizontally: Bool = true
    open var bouncesVertically: Bool = true
    open var isScrollEnabled: Bool = true

    /// No indicator is drawn unless a timeline asks for one.
    open var showsHorizontalScrollIndicator: Bool = true
    open var showsVerticalScrollIndicator: Bool = true
    open var indicatorStyle: IndicatorStyle = .default
    open var verticalScrollIndicatorInsets: UIEdgeInsets = .zero
    open var horizontalScrollIndicatorInsets: UIEdgeInsets = .zero
    open var automaticallyAdjustsScrollIndicatorInsets: Bool = true
    open var scrollIndicatorInsets: UIEdgeInsets {
        get { verticalScrollIndicatorInsets }
        set {
            verticalScrollIndicatorInsets = newValue
            horizontalScrollIndicatorInsets = newValue
        }
    }

    // These are about touches and keys that a timeline does not make.
    open var isDirectionalLockEnabled: Bool = false
    open var keyboardDismissMode: KeyboardDismissMode = .none
    open var refreshControl: UIRefreshControl?
    open var indexDisplayMode: IndexDisplayMode = .automatic
    open var scrollsToTop: Bool = true
    open var delaysContentTouches: Bool = true
    open var canCancelContentTouches: Bool = true
    open var allowsKeyboardScrolling: Bool = true
    open var transfersHorizontalScrollingToParent: Bool = true
    open var transfersVerticalScrollingToParent: Bool = true
    open var minimumZoomScale: CGFloat = 1
    open var maximumZoomScale: CGFloat = 1
    open var bouncesZoom: Bool = true

    open var zoomScale: CGFloat = 1 { didSet { if zoomScale != 1 { warnOfZooming() } } }
    open var contentAlignmentPoint: CGPoint = .zero {
        didSet {
            guard contentAlignmentPoint != .zero else { return }
            host.warnOfNoEffect("the contentAlignmentPoint of \(debugName)", hint: "use contentInset")
        }
    }

    open var isTracking: Bool { gesture == .dragging }
    open var isDragging: Bool { gesture == .dragging }
    open var isDecelerating: Bool { gesture == .decelerating }
    open var isZooming: Bool { false }
    open var isZoomBouncing: Bool { false }

    public private(set) lazy var panGestureRecognizer: UIPanGestureRecognizer = .init(target: nil, action: nil)

    /// What a timeline's finger is doing.
    var gesture: Gesture?
    private var formerRestingOffset: CGPoint = .zero
    /// The delegate of a scroll view that is not a collection view.
    weak var plainDelegate: (any UIScrollViewDelegate)?
    /// The axis that the content runs along.
    var axis: Axis = .vertical

    open var contentOffset: CGPoint {
        get { bounds.origin }
        set { bounds.origin = newValue }
    }

    open var adjustedContentInset: UIEdgeInsets { UIEdgeInsets(container.adjustedContentInset(scrolling: axis)) }
    open var visibleSize: CGSize { bounds.size }

    open override var bounds: CGRect {
        didSet { if bounds.origin != oldValue.origin { didScroll() } }
    }

    open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) {
        scroll(animated: animated) { contentOffset }
    }

    open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
        scroll(animated: animated) { [unowned self] in offset(showing: rect) { _ in nil } }
    }

    open func flashScrollIndicators() {}
    open func stopScrollingAndZooming() {}
    open func touchesShouldCancel(in view: UIView) -> Bool { true }
    open func setZoomScale(_ scale: CGFloat, animated: Bool) { zoomScale = scale }
    open func zoom(to rect: CGRect, animated: Bool) { warnOfZooming() }
    open func adjustedContentInsetDidChange() {}

    open override func safeAreaInsetsDidChange() {
        super.safeAreaInsetsDidChange()
        noteNewInsets()
    }

    /// The part of the safe area that has become an inset is not passed on. A collection view's background keeps it.
    override var safeAreaForSubviews: Insets {
        guard !(self is UICollectionView) else { return safeArea }
        let taken: Insets = adjustedContentInset.lowered.combined(with: contentInset.lowered, by: -)
        return safeArea.combined(with: taken) { max(0, $0 - $1) }
    }

    var activeDelegate: (any UIScrollViewDelegate)? { plainDelegate }

    func didScroll() { tellOfScrolling(activeDelegate) }

    /// A delegate that has been found not to implement `scrollViewDidScroll`.
    weak var delegateIgnoringScrolls: AnyObject?

    func tellOfScrolling(_ delegate: (any UIScrollViewDelegate)?) {
        delegate?.scrollViewDidScroll(self)
        if delegate !== delegateIgnoringScrolls { host.viewsMayHaveChanged() }
    }

    /// - Parameter target: Gives the content offset. It may be asked again once more has been measured.
    func scroll(animated: Bool, showing item: IndexPath? = nil, to target: @escaping () -> CGPoint) {
        let start: CGPoint = contentOffset
        contentOffset = target()
        if animated, contentOffset != start { activeDelegate?.scrollViewDidEndScrollingAnimation(self) }
    }

    /// The offset that brings `rect` to a fraction of the way along the view, or where that is nil, just into it.
    func offset(showing rect: CGRect, at fraction: (Axis) -> CGFloat?) -> CGPoint {
        let visible: CGRect = bounds.inset(by: adjustedContentInset)
        var offset: CGPoint = contentOffset
        for axis in Axis.allCases {
            let early: CGFloat = rect.start(axis) - visible.start(axis)
            let late: CGFloat = rect.end(axis) - visible.end(axis)
            let least: CGFloat = early < 0 ? early : max(0, late)
            offset[axis] += fraction(axis).map { early + (late - early) * $0 } ?? least
        }
        return clamped(offset)
    }

    /// The view as the engine sees it, which always adjusts automatically.
    var container: Container {
        var result = Container(
            size: bounds.size, safeArea: safeArea, contentInset: contentInset.lowered,
            layoutMargins: insetsLayoutMarginsFromSafeArea ? margins : margins.combined(with: safeArea, by: -),
            readableWidth: host.variant.container.readableWidth)
        switch (contentInsetAdjustmentBehavior, axis) {
        case (.automatic, .vertical) where scrollsBothWays, (.scrollableAxes, .vertical) where scrollsBothWays:
            result.collapsingTopInset = host.variant.container.collapsingTopInset
            fallthrough
        case (.always, .vertical):
            result.safeArea = safeArea.only(.vertical)
            result.contentInset = result.contentInset + safeArea.only(.horizontal)
        case (.automatic, _), (.scrollableAxes, .vertical), (.always, .horizontal):
            result.collapsingTopInset = host.variant.container.collapsingTopInset
        case (.scrollableAxes, .horizontal): result.safeArea = safeArea.only(.horizontal)
        case (.never, .vertical): result.safeArea = safeArea.only(.horizontal)
        case (.never, .horizontal): result.safeArea = .zero
        }
        return result
    }

    /// Whether the content is longer than the view along `axis`.
    func overflows(_ axis: Axis) -> Bool { contentSize[axis] > bounds.size[axis] + 1 }

    /// The safe area insets every axis that scrolls. The built-in layouts see to that themselves.
    private var scrollsBothWays: Bool {
        Axis.allCases.allSatisfy(overflows) && (self as? UICollectionView)?.collectionViewLayout.declaredAxis == nil
    }

    /// The content offset at rest.
    var restingOffset: CGPoint { CGPoint(x: 0 - adjustedContentInset.left, y: 0 - adjustedContentInset.top) }

    /// The furthest content offset along `axis`.
    func lastOffset(along axis: Axis) -> CGFloat {
        max(restingOffset[axis], contentSize[axis] + adjustedContentInset.lowered.end(axis) - bounds.size[axis])
    }

    /// `offset` brought within what can be scrolled to.
    func clamped(_ offset: CGPoint) -> CGPoint {
        var result: CGPoint = offset
        for axis in Axis.allCases {
            result[axis] = min(max(offset[axis], restingOffset[axis]), lastOffset(along: axis))
        }
        return result
    }

    /// As in UIKit, content that is at rest stays so when the insets change. A scene's own view is where that says.
    func keepAtRest() {
        guard host.runsCells, (self as? UICollectionView)?.sceneDriver?.hasStarted != true else { return }
        let former: CGPoint = formerRestingOffset
        formerRestingOffset = restingOffset
        var offset: CGPoint = contentOffset
        for axis in Axis.allCases where offset[axis] == former[axis] { offset[axis] = formerRestingOffset[axis] }
        contentOffset = offset
    }

    private func noteNewInsets() {
        keepAtRest()
        adjustedContentInsetDidChange()
        activeDelegate?.scrollViewDidChangeAdjustedContentInset(self)
    }

    private func warnOfZooming() {
        host.warnOfNoEffect("zooming \(debugName)", hint: "give the zoomed view a transform instead")
    }
}
