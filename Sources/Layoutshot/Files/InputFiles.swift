import Foundation
import Synchronization

/// The files that a run reads, each as it was when the run first met it. Any thread may add to it.
package final class InputFiles: Sendable {
    private struct Records {
        /// Nil for a file that was missing.
        var statuses: [String: FileStatus?] = [:]
        var paths: [FileStatus.Identity: String] = [:]
    }

    private let records: Mutex<Records> = .init(Records())

    package init(_ paths: [String] = []) { add(paths) }

    /// Sorted.
    package var paths: [String] { records.withLock { $0.statuses.keys.sorted() } }

    /// Whether any has been changed, replaced, created or removed since it was added. O(n) system calls.
    package var haveChanged: Bool {
        records.withLock { $0.statuses }.contains { FileStatus($0.key) != $0.value }
    }

    package func add(_ paths: [String]) {
        records.withLock { records in
            for path in paths where !records.statuses.keys.contains(path) {
                let status: FileStatus? = FileStatus(path)
                records.statuses.updateValue(status, forKey: path)
                if let status { records.paths[status.identity] = records.paths[status.identity] ?? path }
            }
        }
    }

    /// Throws when writing `output` would change one of these files, under whatever name.
    package func protect(from output: String) throws {
        try protect(from: output, at: Destination(output))
    }

    func protect(from output: String, at destination: Destination) throws {
        guard let file = destination.existingFile, let input = records.withLock({ $0.paths[file.identity] }) else {
            return
        }
        throw LayoutshotError(
            .outputIsInput, "the output '\(output)' would replace the input '\(input)'", hint: "choose another name")
    }
}
