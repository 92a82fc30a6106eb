import Foundation

/// What a layer does when one of its properties changes. None is ever run.
public protocol CAAction {}

extension NSNull: CAAction {}

public protocol CAAnimationDelegate: NSObjectProtocol {
    func animationDidStart(_ animation: CAAnimation)
    func animationDidStop(_ animation: CAAnimation, finished: Bool)
}

extension CAAnimationDelegate {
    public func animationDidStart(_ animation: CAAnimation) {}
    public func animationDidStop(_ animation: CAAnimation, finished: Bool) {}
}

/// A picture shows where an animation ends, so its pace has no effect.
open class CAMediaTimingFunction: NSObject {
    public init(name: CAMediaTimingFunctionName) {}
    public init(controlPoints x1: Float, _ y1: Float, _ x2: Float, _ y2: Float) {}
}

/// An animation of a layer. It is over as soon as it is added, and shows only if it is set to stay.
open class CAAnimation: NSObject, CAAction {
    open var duration: CFTimeInterval = 0
    open var beginTime: CFTimeInterval = 0
    open var timeOffset: CFTimeInterval = 0
    open var speed: Float = 1
    open var repeatCount: Float = 0
    open var repeatDuration: CFTimeInterval = 0
    open var autoreverses: Bool = false
    open var fillMode: CAMediaTimingFillMode = .removed
    open var isRemovedOnCompletion: Bool = true
    open var timingFunction: CAMediaTimingFunction?
    open var delegate: (any CAAnimationDelegate)?

    public override init() {}

    /// What it leaves each key path at. A value of nil leaves the layer's own.
    var endValues: [(keyPath: String, value: Any?)] { [] }
    var isEndless: Bool { repeatCount > 1e6 || repeatDuration > 1e6 }
    var staysAtItsEnd: Bool { !isRemovedOnCompletion && (fillMode == .forwards || fillMode == .both) }
}

open class CAPropertyAnimation: CAAnimation {
    open var keyPath: String?
    open var isAdditive: Bool = false
    open var isCumulative: Bool = false

    public convenience init(keyPath: String?) {
        self.init()
        self.keyPath = keyPath
    }
}

open class CABasicAnimation: CAPropertyAnimation {
    open var fromValue: Any?
    open var toValue: Any?
    open var byValue: Any?

    override var endValues: [(keyPath: String, value: Any?)] { [(keyPath ?? "", autoreverses ? fromValue : toValue)] }
}

open class CASpringAnimation: CABasicAnimation {
    open var mass: CGFloat = 1
    open var stiffness: CGFloat = 100
    open var damping: CGFloat = 10
    open var initialVelocity: CGFloat = 0

    /// Until the swing has shrunk to a thousandth.
    open var settlingDuration: CFTimeInterval { 2 * mass * log(1000) / damping }
}

open class CAKeyframeAnimation: CAPropertyAnimation {
    open var values: [Any]?
    open var path: CGPath?
    open var keyTimes: [NSNumber]?
    open var timingFunctions: [CAMediaTimingFunction]?
    open var calculationMode: CAAnimationCalculationMode = .linear

    override var endValues: [(keyPath: String, value: Any?)] {
        [(keyPath ?? "", autoreverses ? values?.first : path?.currentPoint ?? values?.last)]
    }
}

open class CAAnimationGroup: CAAnimation {
    open var animations: [CAAnimation]?

    override var endValues: [(keyPath: String, value: Any?)] {
        autoreverses ? [] : animations?.flatMap(\.endValues) ?? []
    }
}

open class CATransition: CAAnimation {
    open var type: CATransitionType = .fade
    open var subtype: CATransitionSubtype?
}
