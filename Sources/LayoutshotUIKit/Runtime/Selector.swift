import Foundation

/// The name of a method, and a way to call it.
///
/// There is no Objective-C runtime to look a name up in, so the build plugin turns `#selector(tap)` into a selector
/// that carries the method itself. One made from a string alone cannot be sent.
public struct Selector: Hashable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
    /// Calls the method with as many of the arguments as it takes. False if the target or they have other types.
    typealias Call = @MainActor @Sendable (_ target: Any?, _ first: Any?, _ second: Any?) -> Bool

    /// As it is written in Swift, without its type: `tap` or `tap(_:)`.
    public let description: String
    private let call: Call?

    public init(_ name: String) { self.init(name, call: nil) }
    public init(stringLiteral name: String) { self.init(name, call: nil) }

    init(_ name: String, call: Call?) {
        description = name
        self.call = call
    }

    /// The name without its argument labels, since `#selector(tap)` and `#selector(tap(_:))` name one method.
    var baseName: Substring { description.prefix { $0 != "(" && $0 != ":" } }

    public static func == (one: Selector, other: Selector) -> Bool {
        let areLabelled: Bool = one.description.contains("(") && other.description.contains("(")
        return areLabelled ? one.description == other.description : one.baseName == other.baseName
    }

    public func hash(into hasher: inout Hasher) { hasher.combine(baseName) }

    /// Calls the method on `target`, as an action. False if the target has no such method.
    @MainActor @discardableResult
    func send(to target: Any?, sender: Any? = nil, event: Any? = nil) -> Bool {
        guard let call else {
            Host.current.warnOfNoEffect("the selector '\(description)'", hint: "name the method with #selector")
            return false
        }
        return call(target, sender, event)
    }
}

/// Not for apps to name. An app may have a `Selector` of its own.
public typealias _Selector = Selector

// What `#selector` becomes. Not for apps to call.
extension Selector {
    @preconcurrency
    public init<Target, Result>(
        _named name: String, _ method: @escaping @MainActor (Target) -> @MainActor () -> Result
    ) {
        self.init(name) { target, _, _ in
            guard let target = target as? Target else { return false }
            _ = method(target)()
            return true
        }
    }

    @preconcurrency
    public init<Target, First, Result>(
        _named name: String, _ method: @escaping @MainActor (Target) -> @MainActor (First) -> Result
    ) {
        self.init(name) { target, first, _ in
            guard let target = target as? Target, let first: First = cast(first) else { return false }
            _ = method(target)(first)
            return true
        }
    }

    @preconcurrency
    public init<Target, First, Second, Result>(
        _named name: String, _ method: @escaping @MainActor (Target) -> @MainActor (First, Second) -> Result
    ) {
        self.init(name) { target, first, second in
            guard let target = target as? Target, let first: First = cast(first), let second: Second = cast(second)
            else { return false }
            _ = method(target)(first, second)
            return true
        }
    }

    /// A static method.
    @preconcurrency
    public init(_named name: String, _ method: @escaping @MainActor () -> Void) {
        self.init(name) { _, _, _ in
            method()
            return true
        }
    }

    /// A static method.
    @preconcurrency
    public init<First>(_named name: String, _ method: @escaping @MainActor (First) -> Void) {
        self.init(name) { _, first, _ in
            guard let first: First = cast(first) else { return false }
            method(first)
            return true
        }
    }

    /// A method that cannot be an action, such as one of three arguments.
    @_disfavoredOverload
    @preconcurrency
    public init<Target, each Argument, Result>(
        _named name: String,
        _ method: @escaping @MainActor (Target) -> @MainActor (repeat each Argument) async throws -> Result
    ) {
        self.init(name)
    }

    /// The type of `object` in `#selector(object.tap)`, which does not evaluate it.
    public static func _type<Object>(of object: @autoclosure () -> Object?) -> Object.Type { Object.self }
}

/// `value` as a `Value`, which may itself be an optional. It is unwrapped first, so that an `Any` is not an optional.
func cast<Value>(_ value: Any?) -> Value? {
    if let value { return value as? Value }
    return (Value.self as? any ExpressibleByNilLiteral.Type)?.init(nilLiteral: ()) as? Value
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func NSSelectorFromString(_ name: String) -> Selector { Selector(name) }
// swift-format-ignore: AlwaysUseLowerCamelCase
public func NSStringFromSelector(_ selector: Selector) -> String { selector.description }
