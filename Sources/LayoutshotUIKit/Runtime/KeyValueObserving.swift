import Foundation

public struct NSKeyValueObservingOptions: OptionSet, Sendable {
    public static let new: Self = .init(rawValue: 1)
    public static let old: Self = .init(rawValue: 2)
    public static let initial: Self = .init(rawValue: 4)
    public static let prior: Self = .init(rawValue: 8)

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

public struct NSKeyValueObservedChange<Value> {
    public let newValue: Value?
    public let oldValue: Value?
}

public final class NSKeyValueObservation: NSObject {
    public func invalidate() {}
}

// The condition makes Swift prefer this to Foundation's method on macOS, which traps on a property that is not `@objc`.
extension NSObjectProtocol where Self: NSObject {
    /// Reports the initial value if asked to, and no change, with a warning.
    public func observe<Value>(
        _ keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [],
        changeHandler: @escaping (Self, NSKeyValueObservedChange<Value>) -> Void
    ) -> NSKeyValueObservation {
        Host.current.warnOfNoEffect(
            "observing a property of \(Self.self)", hint: "only its initial value is reported; use didSet or a delegate"
        )
        if options.contains(.initial) {
            changeHandler(self, .init(newValue: options.contains(.new) ? self[keyPath: keyPath] : nil, oldValue: nil))
        }
        return NSKeyValueObservation()
    }
}
