import Foundation
import LayoutshotDisplay
import Synchronization

/// Opens the system font on another thread, which takes as long as reading a scene file does.
package final class FontPreload: @unchecked Sendable {
    private static let current: Mutex<FontPreload?> = .init(nil)

    private let done: DispatchGroup = .init()
    /// Written once, before `done` is left.
    private var library: FontLibrary?

    private init() {
        // This changes the environment for a moment, so no other thread may be reading it.
        Libraries.isolate()
        done.enter()
        Thread.detachNewThread { [self] in
            defer { done.leave() }
            // Whatever fails here fails again when the scene needs it, and is reported then.
            library = try? FontLibrary(folders: FontCatalog.usualFolders)
            // To search every file for it would be wasted on a scene that brings its own fonts.
            guard let library, !library.installed.files(namedLike: FontLibrary.defaultFamily).isEmpty else { return }
            _ = try? library.measure(TextBlock("a", font: TextBlock.Font(size: 17, weight: 400)), width: .infinity)
        }
    }

    /// The first library that `body` makes with the usual folders starts with the font open.
    package static func during<Value>(_ body: () throws -> Value) rethrows -> Value {
        let preload = FontPreload()
        current.withLock { $0 = preload }
        defer {
            current.withLock { $0 = nil }
            // The libraries must not be in use when the process exits.
            preload.done.wait()
        }
        return try body()
    }

    /// Waits for the library, and gives it to one caller only.
    static func take() -> FontLibrary? {
        guard let preload = current.withLock({ $0.take() }) else { return nil }
        preload.done.wait()
        return preload.library
    }
}
