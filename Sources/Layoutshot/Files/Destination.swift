import Foundation

/// How the bytes for an output path reach it.
enum Destination {
    /// A regular file, replaced in one step. Links are followed, so a link stays a link.
    case file(resolvedPath: String, replacing: FileStatus?)
    /// A stream that the process already has open.
    case descriptor(Int32)
    /// A device or a pipe, which is written to and never replaced.
    case special

    /// - Throws: When `path` is a folder or a read-only file, or is no path at all.
    init(_ path: String) throws {
        guard !path.isEmpty, !path.utf8.contains(0) else {
            throw LayoutshotError(.badOutput, "the output path is empty or holds a NUL character")
        }
        if let descriptor = Self.descriptor(named: path) {
            self = .descriptor(descriptor)
            return
        }
        let resolved: String = FilePaths.resolve(path)
        let status: FileStatus? = FileStatus(path) ?? FileStatus(resolved)
        if status?.kind == .folder || FilePaths.name(of: path).isEmpty {
            throw LayoutshotError(.outputIsFolder, "the output '\(path)' is a folder", hint: "name a file in it")
        }
        // The mode is consulted as well as access(2), which lets root write anything.
        if let status, status.kind == .file, status.permissions & 0o222 == 0 || access(resolved, W_OK) != 0 {
            throw LayoutshotError(
                .outputReadOnly, "the output '\(path)' is read-only", hint: "make it writable or choose another name"
            )
        }
        if status == nil, (try? FileManager.default.destinationOfSymbolicLink(atPath: resolved)) != nil {
            throw LayoutshotError(writing: path, code: ELOOP)
        }
        self = status?.kind == .special ? .special : .file(resolvedPath: resolved, replacing: status)
    }

    /// The regular file that writing would change, when there is one.
    var existingFile: FileStatus? {
        switch self {
        case .file(_, let status): status
        case .descriptor(let descriptor): FileStatus(descriptor: descriptor).flatMap { $0.kind == .file ? $0 : nil }
        case .special: nil
        }
    }

    static func descriptor(named path: String) -> Int32? {
        if path == "-" || path == "/dev/stdout" { return STDOUT_FILENO }
        if path == "/dev/stderr" { return STDERR_FILENO }
        let isNumbered: Bool = ["/dev/fd", "/proc/self/fd"].contains(FilePaths.folder(of: path))
        return isNumbered ? Int32(FilePaths.name(of: path)) : nil
    }
}

extension LayoutshotError {
    /// A system call failed with `code` while `path` was being written.
    package init(writing path: String, code: Int32) {
        let isMistake: Bool = [EACCES, EPERM, EROFS, ENOTDIR, EISDIR, ENAMETOOLONG, ELOOP, ENOENT].contains(code)
        let hint: String? =
            switch code {
            case ENOSPC, EDQUOT: "free some space, or write to another disk"
            case EACCES, EPERM, EROFS: "its folder is read-only; choose another place"
            case ENOTDIR: "a file has the name of one of its folders"
            default: nil
            }
        self.init(
            code == EPIPE ? .closedPipe : .cannotWrite,
            "cannot write '\(path)': \(String(cString: strerror(code)).lowercased())", hint: hint,
            cause: isMistake ? .input : .environment)
    }
}
