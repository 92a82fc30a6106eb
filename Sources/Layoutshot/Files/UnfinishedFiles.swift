import Foundation
import Synchronization

/// The hidden files that `OutputFile` has yet to put in place, so that none is left behind.
///
/// An interrupted program removes its own. A killed one cannot, so each file is locked while it is in use, and the next
/// program to write to its folder removes those that are not. A signal comes to the whole process, which is why this
/// state is process-wide.
package enum UnfinishedFiles {
    private static let prefix: String = ".layoutshot-"
    private static let suffix: String = ".tmp"
    /// Each with the descriptor that holds its lock.
    private static let paths: Mutex<[String: Int32]> = .init([:])
    private static let sweptFolders: Mutex<Set<String>> = .init([])

    /// Removes every unfinished file, then calls `end`, during which no thread can begin or finish another.
    package static func removeAll(then end: () -> Void) {
        paths.withLock { paths in
            for path in paths.keys { unlink(path) }
            end()
        }
    }

    /// Removes what killed programs left in `folder`. On a disk without locks it removes nothing.
    static func removeAbandoned(in folder: String) {
        for name in (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? [] {
            guard name.hasPrefix(prefix), name.hasSuffix(suffix),
                UInt64(name.dropFirst(prefix.count).dropLast(suffix.count)) != nil
            else { continue }
            let path: String = FilePaths.join(folder, name)
            let descriptor: Int32 = open(path, O_WRONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK)
            guard descriptor >= 0 else { continue }
            if flock(descriptor, LOCK_EX | LOCK_NB) == 0 { unlink(path) }
            close(descriptor)
        }
    }

    /// Makes a hidden file in `folder`, and returns a descriptor that is open for writing.
    static func create(in folder: String, for output: String) throws -> (path: String, descriptor: Int32) {
        // Once for each folder, since a run may write 100,000 files there.
        sweptFolders.withLock { if $0.insert(folder).inserted { removeAbandoned(in: folder) } }
        return try paths.withLock { paths in
            while true {
                let hidden: String = FilePaths.join(folder, "\(prefix)\(UInt64.random(in: 0 ... .max))\(suffix)")
                let descriptor: Int32 = open(hidden, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
                guard descriptor >= 0 else { throw LayoutshotError(writing: output, code: errno) }
                while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
                // Another program may have taken it for abandoned just before it was locked.
                guard FileStatus(hidden) != nil else {
                    close(descriptor)
                    continue
                }
                // The copy keeps the lock from when the file is closed until it is in place.
                paths[hidden] = fcntl(descriptor, F_DUPFD_CLOEXEC, 0)
                return (hidden, descriptor)
            }
        }
    }

    static func finish(_ hidden: String, as destination: String, for output: String) throws {
        // Outside the lock, since replacing a file can wait for the disk; a removed file simply fails to move.
        let code: Int32 = rename(hidden, destination) == 0 ? 0 : errno
        try paths.withLock { paths in
            guard code == 0 else { throw LayoutshotError(writing: output, code: code) }
            _ = paths.removeValue(forKey: hidden).map(close)
        }
    }

    static func remove(_ hidden: String) {
        paths.withLock { paths in
            unlink(hidden)
            _ = paths.removeValue(forKey: hidden).map(close)
        }
    }
}
