import Foundation
import LayoutshotLayout

/// A scroll view without a finger: it is wherever the scene, or `contentOffset`, puts it.
open class UIScrollView: UIView {
    public enum ContentInsetAdjustmentBehavior: Int, Sendable { case automatic, scrollableAxes, never, always }

    public enum KeyboardDismissMode: Int, Sendable { case none, onDrag, interactive }

    public struct DecelerationRate: RawRepresentable, Hashable, Sendable {
        public let rawValue: CGFloat

        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        public static let normal: Self = Self(rawValue: 0.998), fast: Self = Self(rawValue: 0.99)
    }

    open var contentSize: CGSize = .zero
    open var contentInset: UIEdgeInsets = .zero
    open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic
    open var decelerationRate: DecelerationRate = .normal
    open var isPagingEnabled: Bool = false
    /// Content that is too short to scroll is taken to run along the axis that always bounces.
    open var alwaysBounceHorizontal: Bool = false, alwaysBounceVertical: Bool = false
    open var bounces: Bool = true { didSet { if !bounces { warnOfGestures("bounces") } } }
    open var isScrollEnabled: Bool = true { didSet { if !isScrollEnabled { warnOfGestures("isScrollEnabled") } } }
    /// No indicator is drawn unless a timeline asks for one.
    open var showsHorizontalScrollIndicator: Bool = true, showsVerticalScrollIndicator: Bool = true

    open var scrollIndicatorInsets: UIEdgeInsets = .zero { didSet { warnOfGestures("scrollIndicatorInsets") } }
    open var verticalScrollIndicatorInsets: UIEdgeInsets = .zero {
        didSet { warnOfGestures("verticalScrollIndicatorInsets") }
    }
    open var horizontalScrollIndicatorInsets: UIEdgeInsets = .zero {
        didSet { warnOfGestures("horizontalScrollIndicatorInsets") }
    }
    open var automaticallyAdjustsScrollIndicatorInsets: Bool = true {
        didSet { warnOfGestures("automaticallyAdjustsScrollIndicatorInsets") }
    }
    open var isDirectionalLockEnabled: Bool = false { didSet { warnOfGestures("isDirectionalLockEnabled") } }
    open var keyboardDismissMode: KeyboardDismissMode = .none { didSet { warnOfGestures("keyboardDismissMode") } }
    open var scrollsToTop: Bool = true { didSet { warnOfGestures("scrollsToTop") } }
    open var delaysContentTouches: Bool = true { didSet { warnOfGestures("delaysContentTouches") } }

    open var isTracking: Bool { false }
    open var isDragging: Bool { false }
    open var isDecelerating: Bool { false }
    open var isZooming: Bool { false }
    open var zoomScale: CGFloat { 1 }

    /// The axis that the content runs along.
    var axis: Axis = .vertical

    open var contentOffset: CGPoint {
        get { bounds.origin }
        set { bounds.origin = newValue }
    }

    open var adjustedContentInset: UIEdgeInsets { UIEdgeInsets(container.adjustedContentInset(scrolling: axis)) }
    open var visibleSize: CGSize { bounds.size }

    open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) { self.contentOffset = contentOffset }
    open func flashScrollIndicators() { warnOfGestures("flashScrollIndicators()") }

    open func scrollRectToVisible(_ rect: CGRect, animated: Bool) { scroll(to: rect) { _ in nil } }

    /// Brings `rect` to a fraction of the way along the view, or where that is nil, just into it.
    func scroll(to rect: CGRect, at fraction: (Axis) -> CGFloat?) {
        let visible: CGRect = bounds.inset(by: adjustedContentInset)
        var offset: CGPoint = contentOffset
        for axis in Axis.allCases {
            let early: CGFloat = rect.start(axis) - visible.start(axis)
            let late: CGFloat = rect.end(axis) - visible.end(axis)
            let least: CGFloat = early < 0 ? early : max(0, late)
            offset[axis] += fraction(axis).map { early + (late - early) * $0 } ?? least
        }
        contentOffset = clamped(offset)
    }

    /// The view as the engine sees it, which always adjusts automatically.
    var container: Container {
        var result = Container(
            size: bounds.size, safeArea: safeArea, contentInset: contentInset.lowered,
            layoutMargins: insetsLayoutMarginsFromSafeArea ? margins : margins.combined(with: safeArea, by: -),
            readableWidth: host.variant.container.readableWidth)
        switch (contentInsetAdjustmentBehavior, axis) {
        case (.automatic, _), (.scrollableAxes, .vertical), (.always, .horizontal):
            result.collapsingTopInset = host.variant.container.collapsingTopInset
        case (.scrollableAxes, .horizontal): result.safeArea = safeArea.only(.horizontal)
        case (.never, .vertical): result.safeArea = safeArea.only(.horizontal)
        case (.never, .horizontal): result.safeArea = .zero
        case (.always, .vertical):
            result.safeArea = safeArea.only(.vertical)
            result.contentInset = result.contentInset + safeArea.only(.horizontal)
        }
        return result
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

    private func warnOfGestures(_ member: String) {
        host.warnOfNoEffect("UIScrollView.\(member)", hint: "a scene's offsets and timeline decide how it scrolls")
    }
}

extension UIScrollView {
    public var panGestureRecognizer: UIPanGestureRecognizer { UIPanGestureRecognizer() }
}

extension UICollectionView {
    public var hasActiveDrag: Bool { false }
    public var hasActiveDrop: Bool { false }
    public var hasUncommittedUpdates: Bool { batch != nil }
    public var isEditing: Bool { false }
}
