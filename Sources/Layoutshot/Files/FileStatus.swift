import Foundation

/// What the file system says about a path, after following links.
package struct FileStatus: Hashable, Sendable {
    package enum Kind: Hashable, Sendable {
        case file, folder
        /// A device, a pipe or a socket.
        case special
    }

    /// The same for every name of one file, be it a symbolic or a hard link.
    package struct Identity: Hashable, Sendable {
        let device: UInt64
        let inode: UInt64
    }

    package let kind: Kind
    package let identity: Identity
    package let byteCount: Int
    let permissions: mode_t
    /// Seconds and nanoseconds. Unlike the modification time, this cannot be set back by a copying tool.
    private let changeTime: [Int]

    /// Nil when nothing can be found at `path`.
    package init?(_ path: String) {
        var record: stat = stat()
        guard stat(path, &record) == 0 else { return nil }
        self.init(record)
    }

    /// Nil when `descriptor` is not open.
    init?(descriptor: Int32) {
        var record: stat = stat()
        guard fstat(descriptor, &record) == 0 else { return nil }
        self.init(record)
    }

    private init(_ record: stat) {
        let type: mode_t = record.st_mode & S_IFMT
        kind = type == S_IFREG ? .file : type == S_IFDIR ? .folder : .special
        identity = Identity(device: UInt64(truncatingIfNeeded: record.st_dev), inode: UInt64(record.st_ino))
        byteCount = Int(record.st_size)
        permissions = record.st_mode & 0o777
        #if canImport(Darwin)
            changeTime = [record.st_ctimespec.tv_sec, record.st_ctimespec.tv_nsec]
        #else
            changeTime = [record.st_ctim.tv_sec, record.st_ctim.tv_nsec]
        #endif
    }
}
