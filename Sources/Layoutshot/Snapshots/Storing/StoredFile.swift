import Foundation

/// Reading, removing and locking the files of references and reports.
enum StoredFile {
    private static let byteLimit: Int = 512 << 20

    /// Nil when there is no such file.
    static func read(_ path: String) throws -> Data? {
        guard let status = FileStatus(path) else { return nil }
        guard status.kind == .file, status.byteCount <= byteLimit,
            let bytes = FileManager.default.contents(atPath: path)
        else {
            throw LayoutshotError(
                .unreadableFile, "cannot read '\(path)'",
                hint: "it must be a regular file of at most 512 MiB that you may read")
        }
        return bytes
    }

    static func require(_ path: String, hint: String) throws -> Data {
        if let bytes = try read(path) { return bytes }
        throw LayoutshotError(.missingFile, "there is no file '\(path)'", hint: hint)
    }

    static func remove(_ path: String) throws {
        guard unlink(path) == 0 || errno == ENOENT else { throw LayoutshotError(writing: path, code: errno) }
    }

    /// Runs `work` while no other thread or process runs any for `folder`. The lock ends with its process, and a disk
    /// that has no locks goes without.
    static func lock<Value>(_ folder: String, during work: () throws -> Value) rethrows -> Value {
        let descriptor: Int32 = open(folder, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { return try work() }
        defer { close(descriptor) }
        while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
        // A child process that another thread is starting may hold a copy of the descriptor.
        defer { flock(descriptor, LOCK_UN) }
        return try work()
    }
}
