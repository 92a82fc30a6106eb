import Foundation

/// Not for apps to name. The default of an optional requirement in an app's protocol throws it.
public struct _NotImplemented: Error {
    public init() {}
}

/// Tells a delegate's own answer from the default that one of UIKit's protocols has for it.
enum OptionalCall {
    private final class Outcome: @unchecked Sendable {
        var isUnanswered: Bool = false
    }

    @TaskLocal private static var outcome: Outcome?

    /// Called by a default implementation.
    static func noteDefault() { outcome?.isUnanswered = true }

    /// Nil if `call` reached a default.
    static func answer<Value>(_ call: () throws -> Value?) rethrows -> Value? {
        let outcome = Outcome()
        let value: Value? = try $outcome.withValue(outcome, operation: call)
        return outcome.isUnanswered ? nil : value
    }
}

/// Not for apps to name. Gives the answers of a delegate or a data source that implements no optional method.
public final class _DelegateDefaults: NSObject, UICollectionViewDelegateFlowLayout, UICollectionViewDataSource {
    public func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 0 }
}

/// Not for apps to call. What `delegate.method?(…)` becomes, under a `try?`.
public func _optionalCall<Value>(_ call: @autoclosure () throws -> Value?) throws -> Value? {
    try OptionalCall.answer(call)
}

/// Not for apps to call. What `delegate.method!(…)` becomes, under a `try!`.
public func _forcedCall<Value>(_ call: @autoclosure () throws -> Value) throws -> Value { try call() }

/// Not for apps to call. Whether an object's class, or one of its superclasses, declares a method.
///
/// - Parameter methods: The names of the app's methods, by the name of their class.
public func _responds(_ object: AnyObject, to selector: Selector?, methods: [String: [String]]) -> Bool {
    sequence(first: type(of: object) as AnyClass, next: _getSuperclass).contains { type in
        methods[String("\(type)".prefix { $0 != "<" }), default: []].contains { Selector($0) == selector }
    }
}
