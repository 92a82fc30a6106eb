import Foundation
import LayoutshotLayout

/// Reads files that are safe to read whole: no folder, pipe or device, and nothing over the size limit.
enum RegularFile {
    /// - Parameters:
    ///   - path: The file.
    ///   - span: Where a scene named it.
    static func read(_ path: String, namedAt span: SourceSpan?) throws -> [UInt8] {
        // Opening a pipe or a device can block or have effects of its own, so look first.
        var status: stat = stat()
        guard stat(path, &status) == 0 else { throw systemFailure(path, span) }
        try check(status, path, span)
        let descriptor: Int32 = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
        guard descriptor >= 0 else { throw systemFailure(path, span) }
        defer { close(descriptor) }

        var bytes: [UInt8] = []
        bytes.reserveCapacity(Int(status.st_size))
        var block: [UInt8] = [UInt8](repeating: 0, count: 1 << 16)
        while true {
            let count: Int = Foundation.read(descriptor, &block, block.count)
            if count == 0 { return bytes }
            if count < 0, errno != EINTR { throw systemFailure(path, span) }
            bytes += block[..<max(0, count)]
            guard bytes.count <= FileLimits.bytes else { throw FileLimits.tooLarge("'\(path)'", at: span) }
        }
    }

    private static func check(_ status: stat, _ path: String, _ span: SourceSpan?) throws {
        let type: mode_t = status.st_mode & S_IFMT
        guard type == S_IFREG else {
            throw LayoutshotError(
                .unreadableFile,
                "'\(path)' is \(type == S_IFDIR ? "a folder" : "a pipe or a device"), not a regular file",
                hint: type == S_IFDIR ? "name a file inside it" : "save the text to a file first", span: span)
        }
        guard status.st_size <= FileLimits.bytes else { throw FileLimits.tooLarge("'\(path)'", at: span) }
    }

    private static func systemFailure(_ path: String, _ span: SourceSpan?) -> LayoutshotError {
        let code: Int32 = errno
        guard code == ENOENT else {
            return LayoutshotError(
                .unreadableFile, "cannot read '\(path)': \(String(cString: strerror(code)))",
                hint: "check the path and its permissions", span: span, cause: code == EIO ? .environment : .input)
        }
        let name = FileName(path)
        let neighbours: [String] = (try? FileManager.default.contentsOfDirectory(atPath: name.folder)) ?? []
        let near: String? = Suggestion.nearest(to: name.name, among: neighbours.filter { $0 != name.name })
        let advice: String = span == nil ? "check the path" : "paths start from the scene's own folder"
        return LayoutshotError(
            .missingFile, "there is no file '\(path)'", hint: near.map { "did you mean '\($0)'?" } ?? advice,
            span: span)
    }
}
