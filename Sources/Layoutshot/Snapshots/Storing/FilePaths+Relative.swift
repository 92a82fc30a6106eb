import Foundation

extension FilePaths {
    /// The names on the way from the root to `path`, with every link followed.
    static func parts(of path: String) -> [String] {
        resolve(path).utf8.split(separator: UInt8(ascii: "/")).map { String(decoding: $0, as: UTF8.self) }
    }

    /// The names on the way from `folder` down to `path`; nil when it is not there.
    static func parts(of path: String, inside folder: String) -> [String]? {
        let inner: [String] = parts(of: path)
        let outer: [String] = parts(of: folder)
        return inner.starts(with: outer) ? Array(inner.dropFirst(outer.count)) : nil
    }

    /// The names on the way from one folder to another, with `..` for each step up.
    static func route(from start: String, to end: String) -> [String] {
        let from: [String] = parts(of: start)
        let to: [String] = parts(of: end)
        let shared: Int = zip(from, to).prefix { $0 == $1 }.count
        return Array(repeating: "..", count: from.count - shared) + to.dropFirst(shared)
    }

    /// The regular files under `folder`, in a fixed order. Hidden ones are left out, and no folder is entered twice.
    ///
    /// - Parameters:
    ///   - folder: Where to start.
    ///   - skipped: Folders to stay out of.
    static func files(under folder: String, skipping skipped: [String] = []) throws -> [String] {
        var visited = Set<FileStatus.Identity>(skipped.compactMap { FileStatus($0)?.identity })
        var found: [String] = []
        var waiting: [String] = [folder]
        while let path = waiting.popLast() {
            guard let status = FileStatus(path) else { continue }
            if status.kind == .file { found.append(path) }
            guard status.kind == .folder, visited.insert(status.identity).inserted || path == folder else { continue }
            waiting += try names(in: path).reversed().map { join(path, $0) }
        }
        return found
    }

    /// Sorted, without hidden ones; none for a folder that does not exist.
    static func names(in folder: String) throws -> [String] {
        guard FileStatus(folder)?.kind == .folder else { return [] }
        guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
            throw LayoutshotError(
                .unreadableFile, "cannot list the folder '\(folder)'", hint: "check its permissions")
        }
        return names.filter { $0.utf8.first != UInt8(ascii: ".") }.sorted()
    }
}
