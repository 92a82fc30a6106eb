import Foundation

/// The random numbers and user defaults of one run of an app's code. Each variant of a scene starts with the same ones.
final class AppState: @unchecked Sendable {
    /// In force while a global or static value is made.
    @TaskLocal static var substitute: AppState?
    /// For code that runs outside any scene.
    private static let shared: AppState = .init(seed: 1)

    static var current: AppState { substitute ?? ofScene }
    static var ofScene: AppState { Host.isBound ? Host.current.app : shared }

    let defaults: SceneDefaults = .init()
    private let lock: NSLock = .init()
    private var state: UInt64
    private var autoreleased: [AnyObject] = []

    init(seed: UInt64 = 0) { state = seed }

    /// FNV-1a, since Swift's own hashes change from run to run.
    static func seed(for name: String) -> UInt64 {
        name.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    }

    func restart(seed: UInt64) { lock.withLock { state = seed } }

    /// Keeps an object alive until at least 64 more have come, as an autorelease pool would for a while.
    ///
    /// Apps rely on that when they assign a new constraint to a weak property, and activate it on the next line.
    func autorelease(_ object: AnyObject) {
        lock.withLock {
            autoreleased.append(object)
            if autoreleased.count > 128 { autoreleased.removeFirst(64) }
        }
    }

    /// The next number of SplitMix64, the generator of Steele, Lea and Flood.
    func nextRandom() -> UInt64 {
        var value: UInt64 = lock.withLock {
            state &+= 0x9E37_79B9_7F4A_7C15
            return state
        }
        value = (value ^ (value >> 30)) &* 0xBF58_476D_1CE4_E5B9
        value = (value ^ (value >> 27)) &* 0x94D0_49BB_1331_11EB
        return value ^ (value >> 31)
    }
}
