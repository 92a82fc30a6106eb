import Foundation

/// A picture shows where an animation ends, so the changes are made at once and the completion follows.
extension UIView {
    public enum AnimationCurve: Int, Sendable { case easeInOut, easeIn, easeOut, linear }

    public struct AnimationOptions: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let layoutSubviews: Self = .init(rawValue: 1 << 0)
        public static let allowUserInteraction: Self = .init(rawValue: 1 << 1)
        public static let beginFromCurrentState: Self = .init(rawValue: 1 << 2)
        public static let `repeat`: Self = .init(rawValue: 1 << 3)
        public static let autoreverse: Self = .init(rawValue: 1 << 4)
        public static let overrideInheritedDuration: Self = .init(rawValue: 1 << 5)
        public static let overrideInheritedCurve: Self = .init(rawValue: 1 << 6)
        public static let allowAnimatedContent: Self = .init(rawValue: 1 << 7)
        public static let showHideTransitionViews: Self = .init(rawValue: 1 << 8)
        public static let overrideInheritedOptions: Self = .init(rawValue: 1 << 9)
        public static let curveEaseInOut: Self = []
        public static let curveEaseIn: Self = .init(rawValue: 1 << 16)
        public static let curveEaseOut: Self = .init(rawValue: 2 << 16)
        public static let curveLinear: Self = .init(rawValue: 3 << 16)
        public static let transitionFlipFromLeft: Self = .init(rawValue: 1 << 20)
        public static let transitionFlipFromRight: Self = .init(rawValue: 2 << 20)
        public static let transitionCurlUp: Self = .init(rawValue: 3 << 20)
        public static let transitionCurlDown: Self = .init(rawValue: 4 << 20)
        public static let transitionCrossDissolve: Self = .init(rawValue: 5 << 20)
        public static let transitionFlipFromTop: Self = .init(rawValue: 6 << 20)
        public static let transitionFlipFromBottom: Self = .init(rawValue: 7 << 20)
    }

    public struct KeyframeAnimationOptions: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let layoutSubviews: Self = .init(rawValue: 1 << 0)
        public static let allowUserInteraction: Self = .init(rawValue: 1 << 1)
        public static let beginFromCurrentState: Self = .init(rawValue: 1 << 2)
        public static let `repeat`: Self = .init(rawValue: 1 << 3)
        public static let autoreverse: Self = .init(rawValue: 1 << 4)
        public static let calculationModeLinear: Self = []
        public static let calculationModeDiscrete: Self = .init(rawValue: 1 << 10)
        public static let calculationModePaced: Self = .init(rawValue: 2 << 10)
        public static let calculationModeCubic: Self = .init(rawValue: 3 << 10)
        public static let calculationModeCubicPaced: Self = .init(rawValue: 4 << 10)
    }

    public class var areAnimationsEnabled: Bool { AnimationEnd.isEnabled && !AnimationEnd.isSuspended }
    public class var inheritedAnimationDuration: TimeInterval { areAnimationsEnabled ? AnimationEnd.duration : 0 }

    public class func setAnimationsEnabled(_ enabled: Bool) { AnimationEnd.isEnabled = enabled }

    public class func performWithoutAnimation(_ actions: () -> Void) {
        AnimationEnd.$isSuspended.withValue(true, operation: actions)
    }

    public class func animate(withDuration duration: TimeInterval, animations: () -> Void) {
        AnimationEnd.reach(animations, over: duration, then: nil)
    }

    public class func animate(
        withDuration duration: TimeInterval, animations: () -> Void, completion: ((Bool) -> Void)?
    ) {
        AnimationEnd.reach(animations, over: duration, then: completion)
    }

    public class func animate(
        withDuration duration: TimeInterval, delay: TimeInterval, usingSpringWithDamping: CGFloat = 1,
        initialSpringVelocity: CGFloat = 0, options: AnimationOptions = [], animations: () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        AnimationEnd.reach(animations, over: duration, then: options.contains(.repeat) ? nil : completion)
    }

    public class func animate(
        springDuration duration: TimeInterval = 0.5, bounce: CGFloat = 0, initialSpringVelocity: CGFloat = 0,
        delay: TimeInterval = 0, options: AnimationOptions = [], animations: () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        animate(withDuration: duration, delay: delay, options: options, animations: animations, completion: completion)
    }

    public class func animateKeyframes(
        withDuration duration: TimeInterval, delay: TimeInterval, options: KeyframeAnimationOptions = [],
        animations: () -> Void, completion: ((Bool) -> Void)? = nil
    ) {
        AnimationEnd.reach(animations, over: duration, then: options.contains(.repeat) ? nil : completion)
    }

    public class func addKeyframe(withRelativeStartTime: Double, relativeDuration: Double, animations: () -> Void) {
        animations()
    }

    public class func transition(
        with view: UIView, duration: TimeInterval, options: AnimationOptions = [], animations: (() -> Void)?,
        completion: ((Bool) -> Void)? = nil
    ) {
        AnimationEnd.reach({ animations?() }, over: duration, then: completion)
    }

    public class func transition(
        from fromView: UIView, to toView: UIView, duration: TimeInterval, options: AnimationOptions = [],
        completion: ((Bool) -> Void)? = nil
    ) {
        if options.contains(.showHideTransitionViews) {
            fromView.isHidden = true
            toView.isHidden = false
        } else {
            fromView.superview?.insertSubview(toView, aboveSubview: fromView)
            fromView.removeFromSuperview()
        }
        AnimationEnd.reach({}, over: duration, then: completion)
    }
}

/// Jumps to the end of an animation.
enum AnimationEnd {
    /// How many completions may run inside one another. Two that start each other, as in a pulse, would never end.
    private static let depthLimit: Int = 8
    @TaskLocal private static var depth: Int = 0

    /// Of the animation whose changes are being made, in seconds. A timeline animates an update for that long.
    @TaskLocal static var duration: TimeInterval = 0
    @TaskLocal static var isSuspended: Bool = false
    @MainActor static var isEnabled: Bool = true

    static func reach(_ changes: () -> Void, over duration: TimeInterval, then completion: ((Bool) -> Void)?) {
        $duration.withValue(duration, operation: changes)
        if let completion { complete(completion) }
    }

    static func complete(_ completion: (Bool) -> Void) {
        guard depth < depthLimit else {
            return Host.current.warnOfNoEffect(
                "an animation that its own completion starts again",
                hint: "the picture shows it after \(depthLimit) rounds")
        }
        $depth.withValue(depth + 1) { completion(true) }
    }
}
