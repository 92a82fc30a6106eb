import Foundation

/// Lets one thread at a time use Cairo's fonts, or let go of them. Cairo shares them across the whole process.
///
/// With more than ten fonts open, Cairo 1.16 closes one that another thread is starting to read. With its glyph cache full,
/// two threads take the locks of the cache and of a font in opposite orders, and wait for each other.
enum GlyphLock {
    private static let lock: NSRecursiveLock = .init()

    static func holding<Value>(_ body: () throws -> Value) rethrows -> Value {
        try lock.withLock(body)
    }

    /// Inside ``holding(_:)``, for work that uses no font and is slow or may wait for another thread.
    static func pausing(_ body: () throws -> Void) rethrows {
        lock.unlock()
        defer { lock.lock() }
        try body()
    }
}
