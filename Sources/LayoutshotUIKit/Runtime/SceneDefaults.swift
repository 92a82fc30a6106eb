import Foundation

/// `UserDefaults.standard` for one run of an app's code. It starts empty and is never saved, so pictures have no history.
final class SceneDefaults: UserDefaults {
    private let lock: NSLock = .init()
    private var values: [String: Any] = [:]
    private var registered: [String: Any] = [:]

    override func object(forKey key: String) -> Any? { lock.withLock { values[key] ?? registered[key] } }
    override func set(_ value: Any?, forKey key: String) { lock.withLock { values[key] = value } }
    override func removeObject(forKey key: String) { lock.withLock { values[key] = nil } }
    override func register(defaults: [String: Any]) { lock.withLock { registered.merge(defaults) { $1 } } }
    override func dictionaryRepresentation() -> [String: Any] { lock.withLock { registered.merging(values) { $1 } } }
    override func synchronize() -> Bool { true }
}

extension _Scene {
    public static var defaults: UserDefaults { AppState.ofScene.defaults }
}

// On macOS every object has these.
#if !canImport(Darwin)
    extension UserDefaults {
        public func value(forKey key: String) -> Any? { object(forKey: key) }
        public func setValue(_ value: Any?, forKey key: String) { set(value, forKey: key) }
    }
#endif
