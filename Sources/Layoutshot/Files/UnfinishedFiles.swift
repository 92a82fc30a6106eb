import Foundation
import Synchronization

/// The hidden files that `OutputFile` has yet to put in place, so that an interrupted program can remove them.
///
/// A signal comes to the whole process, which is why this is the one piece of process-wide state.
package enum UnfinishedFiles {
    private static let paths: Mutex<Set<String>> = .init([])

    /// Removes every unfinished file, then calls `end`, during which no thread can begin or finish another.
    package static func removeAll(then end: () -> Void) {
        paths.withLock { paths in
            for path in paths { unlink(path) }
            end()
        }
    }

    /// Returns a descriptor that is open for writing.
    static func create(_ hidden: String, for output: String) throws -> Int32 {
        try paths.withLock { paths in
            let descriptor: Int32 = open(hidden, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
            guard descriptor >= 0 else { throw LayoutshotError(writing: output, code: errno) }
            paths.insert(hidden)
            return descriptor
        }
    }

    static func finish(_ hidden: String, as destination: String, for output: String) throws {
        // Outside the lock, since replacing a file can wait for the disk; a removed file simply fails to move.
        let code: Int32 = rename(hidden, destination) == 0 ? 0 : errno
        try paths.withLock { paths in
            guard code == 0 else { throw LayoutshotError(writing: output, code: code) }
            paths.remove(hidden)
        }
    }

    static func remove(_ hidden: String) {
        paths.withLock { paths in
            unlink(hidden)
            paths.remove(hidden)
        }
    }
}
