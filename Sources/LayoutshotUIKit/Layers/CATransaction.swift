import Foundation

public typealias CFTimeInterval = Double

/// Always 0, with a warning: a picture must not depend on when it is made.
// swift-format-ignore: AlwaysUseLowerCamelCase
public func CACurrentMediaTime() -> CFTimeInterval {
    Host.current.warnOfNoEffect("CACurrentMediaTime()", hint: "layouts have no clock, so it is always 0")
    return 0
}

// swift-format-ignore: AlwaysUseLowerCamelCase
#if !canImport(Darwin)
    public let kCFBooleanTrue: NSNumber! = true
    public let kCFBooleanFalse: NSNumber! = false
#endif

public let kCATransactionDisableActions: String = "disableActions"

/// Changes to layers are never animated here, so a transaction only has its completion to call.
public enum CATransaction {
    private final class Open {
        var completions: [(() -> Void)?] = []
    }

    private static var open: Open { Thread.current.value(for: "CATransaction", default: Open()) }

    public static func begin() { open.completions.append(nil) }

    public static func commit() {
        guard let completion = open.completions.popLast() ?? nil else { return }
        AnimationEnd.complete { _ in completion() }
    }

    public static func setCompletionBlock(_ block: (() -> Void)?) {
        if open.completions.popLast() != nil {
            open.completions.append(block)
        } else {
            AnimationEnd.complete { _ in block?() }
        }
    }

    public static func flush() {}
    public static func disableActions() -> Bool { false }
    public static func setDisableActions(_ flag: Bool) {}
    public static func setValue(_ value: Any?, forKey key: String) {}
    public static func animationDuration() -> CFTimeInterval { 0.25 }
    public static func setAnimationDuration(_ duration: CFTimeInterval) {}
    public static func setAnimationTimingFunction(_ function: CAMediaTimingFunction?) {}
}
