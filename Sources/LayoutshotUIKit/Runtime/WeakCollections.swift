import Foundation

/// Holds an object weakly or strongly.
private struct Reference<Object: AnyObject> {
    weak var object: Object?
    private let strong: Object?

    init(_ object: Object, isWeak: Bool) {
        self.object = object
        strong = isWeak ? nil : object
    }

    func matches(_ other: Object?) -> Bool {
        guard let object, let other else { return false }
        return object === other || (object as? NSObject)?.isEqual(other) == true
    }
}

public struct NSPointerFunctions {
    public struct Options: OptionSet, Sendable {
        public static let strongMemory: Self = []
        public static let weakMemory: Self = .init(rawValue: 5)

        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }
}

/// A set of objects, as apps keep their delegates in. Here it keeps the order in which they were added.
open class NSHashTable<Object: AnyObject>: NSObject {
    private let isWeak: Bool
    private var references: [Reference<Object>] = []

    public init(options: NSPointerFunctions.Options = [], capacity: Int = 0) { isWeak = options.contains(.weakMemory) }

    open class func weakObjects() -> NSHashTable<Object> { NSHashTable(options: .weakMemory) }

    open var allObjects: [Object] { references.compactMap(\.object) }
    open var anyObject: Object? { allObjects.first }
    open var count: Int { allObjects.count }

    open func contains(_ object: Object?) -> Bool { references.contains { $0.matches(object) } }
    open func remove(_ object: Object?) { references.removeAll { $0.object == nil || $0.matches(object) } }
    open func removeAllObjects() { references = [] }

    open func add(_ object: Object?) {
        if let object, !contains(object) { references.append(Reference(object, isWeak: isWeak)) }
    }
}

open class NSMapTable<Key: AnyObject, Object: AnyObject>: NSObject {
    private let keyOptions: NSPointerFunctions.Options
    private let valueOptions: NSPointerFunctions.Options
    private var entries: [(key: Reference<Key>, value: Reference<Object>)] = []

    public init(keyOptions: NSPointerFunctions.Options = [], valueOptions: NSPointerFunctions.Options = []) {
        self.keyOptions = keyOptions
        self.valueOptions = valueOptions
    }

    open class func strongToStrongObjects() -> NSMapTable<Key, Object> { NSMapTable() }
    open class func weakToStrongObjects() -> NSMapTable<Key, Object> { NSMapTable(keyOptions: .weakMemory) }
    open class func strongToWeakObjects() -> NSMapTable<Key, Object> { NSMapTable(valueOptions: .weakMemory) }

    open var count: Int { entries.count { $0.key.object != nil && $0.value.object != nil } }

    open func object(forKey key: Key?) -> Object? { entries.first { $0.key.matches(key) }?.value.object }
    open func removeObject(forKey key: Key?) { entries.removeAll { $0.key.object == nil || $0.key.matches(key) } }
    open func removeAllObjects() { entries = [] }

    open func setObject(_ object: Object?, forKey key: Key?) {
        removeObject(forKey: key)
        guard let object, let key else { return }
        let value = Reference(object, isWeak: valueOptions.contains(.weakMemory))
        entries.append((Reference(key, isWeak: keyOptions.contains(.weakMemory)), value))
    }
}
