import Foundation

/// A file that is written whole or not at all.
///
/// Bytes go to a hidden file beside the destination, which takes its place on `commit()`. Dropping the instance
/// before that removes the hidden file and leaves the destination as it was. Devices, pipes and `-` (standard output)
/// are written to directly. An instance belongs to one thread at a time.
package final class OutputFile {
    /// The path as the user gave it.
    package let path: String
    private var descriptor: Int32
    private var move: (from: String, to: String)?
    private var writtenCount: Int = 0

    /// The hidden file, where a child process can write in place of `write(_:)`; nil for a device or a pipe.
    package var stagingPath: String? { move?.from }
    /// The size so far, until the file is committed.
    package var byteCount: Int { stagingPath.flatMap { FileStatus($0)?.byteCount } ?? writtenCount }

    /// Opens the output and creates its missing folders.
    package init(_ path: String) throws {
        self.path = path
        switch try Destination(path) {
        case .descriptor(let open):
            descriptor = fcntl(open, F_DUPFD_CLOEXEC, 0)
        case .special:
            descriptor = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY)
        case .file(let resolved, let old):
            let folder: String = FilePaths.folder(of: resolved)
            try Self.createFolder(folder, for: path)
            let hidden: (path: String, descriptor: Int32) = try UnfinishedFiles.create(in: folder, for: path)
            descriptor = hidden.descriptor
            move = (hidden.path, resolved)
            if let old { fchmod(descriptor, old.permissions) }
        }
        if descriptor < 0 { throw LayoutshotError(writing: path, code: errno) }
    }

    deinit {
        if descriptor >= 0 { close(descriptor) }
        if let move { UnfinishedFiles.remove(move.from) }
    }

    /// Appends bytes.
    package func write(_ bytes: some ContiguousBytes) throws {
        try bytes.withUnsafeBytes {
            try Self.write($0, to: descriptor, named: path)
            writtenCount += $0.count
        }
    }

    /// Puts the finished file in place.
    ///
    /// - Parameter replacing: Whether a file that is already there gives way. If not, it is an error.
    package func commit(replacing: Bool = true) throws {
        // A network disk may report that it is full only now.
        let closed: Int32 = close(descriptor)
        descriptor = -1
        guard closed == 0 else { throw LayoutshotError(writing: path, code: errno) }
        guard let move else { return }
        if !replacing, FileStatus(move.to) != nil {
            throw LayoutshotError(.outputExists, "'\(path)' already exists", hint: "choose another name")
        }
        try UnfinishedFiles.finish(move.from, as: move.to, for: path)
        self.move = nil
    }

    /// Writes a whole file.
    package static func write(_ bytes: some ContiguousBytes, to path: String, replacing: Bool = true) throws {
        let file = try OutputFile(path)
        try file.write(bytes)
        try file.commit(replacing: replacing)
    }

    /// Whether `path` is standard output, a device or a pipe, whose name says nothing of the format wanted.
    package static func isStream(_ path: String) -> Bool {
        Destination.descriptor(named: path) != nil || FileStatus(path)?.kind == .special
    }

    /// Whether `path` names a standard stream that is shown on a terminal.
    package static func isTerminal(_ path: String) -> Bool {
        Destination.descriptor(named: path).map(isatty) == 1
    }

    /// Writes every byte to an open descriptor, however many calls that takes.
    package static func write(_ bytes: UnsafeRawBufferPointer, to descriptor: Int32, named name: String) throws {
        guard let start = bytes.baseAddress else { return }
        var done: Int = 0
        while done < bytes.count {
            let count: Int = Foundation.write(descriptor, start + done, bytes.count - done)
            if count >= 0 {
                done += count
            } else if errno == EAGAIN {
                // Another program left the shared descriptor in non-blocking mode.
                var room: pollfd = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
                poll(&room, 1, -1)
            } else if errno != EINTR {
                throw LayoutshotError(writing: name, code: errno)
            }
        }
    }

    private static func createFolder(_ folder: String, for path: String) throws {
        var missing: [String] = []
        var ancestor: String = folder
        while FileStatus(ancestor) == nil, ancestor != FilePaths.folder(of: ancestor) {
            missing.append(ancestor)
            ancestor = FilePaths.folder(of: ancestor)
        }
        for folder in missing.reversed() where mkdir(folder, 0o777) != 0 && errno != EEXIST {
            throw LayoutshotError(writing: path, code: errno)
        }
    }
}
