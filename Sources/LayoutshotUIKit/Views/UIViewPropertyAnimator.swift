import Foundation

public enum UIViewAnimatingPosition: Int, Sendable { case end, start, current }
public enum UIViewAnimatingState: Int, Sendable { case inactive, active, stopped }

/// The pace of an animation, which a picture of its end does not show.
public protocol UITimingCurveProvider {}

open class UICubicTimingParameters: NSObject, UITimingCurveProvider {
    public init(animationCurve: UIView.AnimationCurve = .easeInOut) {}
    public init(controlPoint1: CGPoint, controlPoint2: CGPoint) {}
}

open class UISpringTimingParameters: NSObject, UITimingCurveProvider {
    public override init() {}
    public init(dampingRatio: CGFloat, initialVelocity: CGVector = .zero) {}
    public init(duration: TimeInterval, bounce: CGFloat, initialVelocity: CGVector = .zero) {}
    public init(mass: CGFloat, stiffness: CGFloat, damping: CGFloat, initialVelocity: CGVector) {}
}

/// Makes its changes, and calls its completions, as soon as it is started.
@preconcurrency @MainActor
open class UIViewPropertyAnimator: NSObject {
    public let duration: TimeInterval
    public private(set) var state: UIViewAnimatingState = .inactive
    open var isRunning: Bool { false }
    open var isReversed: Bool = false
    open var isInterruptible: Bool = true
    open var isUserInteractionEnabled: Bool = true
    open var pausesOnCompletion: Bool = false
    open var scrubsLinearly: Bool = true

    private var changes: [() -> Void] = []
    private var completions: [(UIViewAnimatingPosition) -> Void] = []

    open var fractionComplete: CGFloat = 0 {
        didSet {
            if fractionComplete >= 1 { return makeChanges() }
            guard fractionComplete > 0 else { return }
            Host.current.warnOfNoEffect(
                "a fractionComplete between 0 and 1", hint: "the views are drawn as they were before the animation")
        }
    }

    public init(duration: TimeInterval, timingParameters: any UITimingCurveProvider) { self.duration = duration }
    public override convenience init() { self.init(duration: 0, curve: .easeInOut) }

    public convenience init(duration: TimeInterval, curve: UIView.AnimationCurve, animations: (() -> Void)? = nil) {
        self.init(duration: duration, timingParameters: UICubicTimingParameters(animationCurve: curve))
        if let animations { changes = [animations] }
    }

    public convenience init(duration: TimeInterval, dampingRatio: CGFloat, animations: (() -> Void)? = nil) {
        self.init(duration: duration, curve: .easeOut, animations: animations)
    }

    public convenience init(
        duration: TimeInterval, controlPoint1: CGPoint, controlPoint2: CGPoint, animations: (() -> Void)? = nil
    ) {
        self.init(duration: duration, curve: .easeOut, animations: animations)
    }

    @discardableResult
    open class func runningPropertyAnimator(
        withDuration duration: TimeInterval, delay: TimeInterval, options: UIView.AnimationOptions = [],
        animations: @escaping () -> Void, completion: ((UIViewAnimatingPosition) -> Void)? = nil
    ) -> UIViewPropertyAnimator {
        let animator = UIViewPropertyAnimator(duration: duration, curve: .easeInOut, animations: animations)
        if let completion { animator.addCompletion(completion) }
        animator.startAnimation()
        return animator
    }

    open func addAnimations(_ animation: @escaping () -> Void) { changes.append(animation) }
    open func addAnimations(_ animation: @escaping () -> Void, delayFactor: CGFloat) { addAnimations(animation) }
    open func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) {
        completions.append(completion)
    }
    open func startAnimation() { finishAnimation(at: isReversed ? .start : .end) }
    open func startAnimation(afterDelay delay: TimeInterval) { startAnimation() }
    open func pauseAnimation() { state = .active }
    open func stopAnimation(_ withoutFinishing: Bool) { state = withoutFinishing ? .inactive : .stopped }

    open func continueAnimation(withTimingParameters: (any UITimingCurveProvider)?, durationFactor: CGFloat) {
        startAnimation()
    }

    open func finishAnimation(at position: UIViewAnimatingPosition) {
        if position == .end { makeChanges() }
        let waiting: [(UIViewAnimatingPosition) -> Void] = completions
        changes = []
        completions = []
        state = .inactive
        AnimationEnd.complete { _ in for completion in waiting { completion(position) } }
    }

    private func makeChanges() {
        let waiting: [() -> Void] = changes
        changes = []
        AnimationEnd.reach({ for change in waiting { change() } }, over: duration, then: nil)
    }
}
