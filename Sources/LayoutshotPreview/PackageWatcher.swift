import Foundation
import Layoutshot

/// Builds and runs `preview` again whenever a file of the package, or one that it links to, changes.
final class PackageWatcher {
    private let package: String
    private var known: [String: FileStatus] = [:]

    init(package: String) {
        self.package = package
        known = statuses()
    }

    /// Runs until the process is interrupted.
    func rerunOnChanges(with words: [String]) throws -> Never {
        while true {
            report("Watching for changes; Ctrl-C stops")
            while statuses() == known { Thread.sleep(forTimeInterval: 0.25) }
            known = statuses()
            let arguments: [String] = ["swift", "run", "--package-path", package, "preview"] + words
            try Process.run(URL(fileURLWithPath: "/usr/bin/env"), arguments: arguments).waitUntilExit()
        }
    }

    private func statuses() -> [String: FileStatus] {
        var found: [String: FileStatus] = [:]
        var pending: [String] = ["Sources", "Package.swift"].map { FilePaths.join(package, $0) }
        while let path = pending.popLast().map(FilePaths.resolve) {
            guard let status = FileStatus(path), found.updateValue(status, forKey: path) == nil, status.kind == .folder
            else { continue }
            pending += ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).map {
                FilePaths.join(path, $0)
            }
        }
        return found
    }
}
