import Foundation

/// What an object keeps by name: its `@NSManaged` properties, and whatever is given to a layer's `setValue`.
final class ManagedValues {
    nonisolated(unsafe) private static let key: UnsafeRawPointer = .init(
        UnsafeMutablePointer<UInt8>.allocate(capacity: 1))

    var values: [String: Any] = [:]

    static func of(_ object: AnyObject) -> ManagedValues {
        if let known = objc_getAssociatedObject(object, key) as? ManagedValues { return known }
        let fresh = ManagedValues()
        objc_setAssociatedObject(object, key, fresh, .OBJC_ASSOCIATION_RETAIN)
        return fresh
    }
}

/// Not for apps to call. The getter of an `@NSManaged` property, which is nil, zero or empty until it is set.
public func _managedValue<Value>(_ name: String, of object: AnyObject) -> Value {
    if let value: Value = cast(ManagedValues.of(object).values[name]) { return value }
    let empties: [Any] = [false, "", CGPoint.zero, CGSize.zero, CGRect.zero, UIColor.clear.cgColor]
    let zero: Any? = (Value.self as? any AdditiveArithmetic.Type)?.zero ?? empties.first { type(of: $0) == Value.self }
    guard let value = zero as? Value else { fatalError("\(type(of: object)).\(name) was read before it was set") }
    return value
}

/// Not for apps to call. The setter of an `@NSManaged` property.
public func _setManagedValue<Value>(_ value: Value, _ name: String, of object: AnyObject) {
    ManagedValues.of(object).values[name] = value
    if let layer = object as? CALayer, type(of: layer).needsDisplay(forKey: name) { layer.setNeedsDisplay() }
}

extension CALayer {
    #if canImport(Darwin)
        public override func setValue(_ value: Any?, forKey key: String) { store(value, named: key) }
        public override func value(forKey key: String) -> Any? { storedValue(named: key) }
    #else
        public func setValue(_ value: Any?, forKey key: String) { store(value, named: key) }
        public func value(forKey key: String) -> Any? { storedValue(named: key) }
    #endif

    /// Sets a property that can be animated, or else keeps the value under that name, as a layer does.
    private func store(_ value: Any?, named key: String) {
        guard let property = animatableProperties[key] else {
            if hasProperty(key) { warnOfKey(key) }
            ManagedValues.of(self).values[key] = value
            if Self.needsDisplay(forKey: key) { setNeedsDisplay() }
            return
        }
        if value.flatMap(property.set) == nil { warnOfKey(key) }
    }

    /// What was kept under that name. A layer's own properties are nil, with a warning.
    private func storedValue(named key: String) -> Any? {
        if animatableProperties[key] != nil || hasProperty(key) { warnOfKey(key) }
        return ManagedValues.of(self).values[key]
    }

    private func hasProperty(_ name: String) -> Bool {
        ["bounds", "frame", "hidden"].contains(name)
            || sequence(first: Mirror(reflecting: self), next: \.superclassMirror).contains {
                $0.children.contains { $0.label == name }
            }
    }

    private func warnOfKey(_ key: String) {
        Host.current.warnOfNoEffect("reaching a layer's '\(key)' by name", hint: "use the property itself")
    }
}
