import Foundation
import Layoutshot

/// Builds and runs `preview` again whenever a file of the package, or one that it links to, changes.
final class PackageWatcher {
    private static let interval: TimeInterval = 0.05

    private let package: String
    private var known: [String: FileStatus] = [:]

    init(package: String) {
        self.package = package
        known = statuses()
    }

    var hasChanged: Bool { statuses() != known }

    /// Runs until the process is interrupted.
    func rerunOnChanges(with words: [String]) throws -> Never {
        let program: String = FilePaths.resolve(Bundle.main.executablePath ?? "")
        let arguments: [String] =
            ["swift", "run", "--package-path", package] + Self.buildFlags(ofProgramAt: program) + ["preview"] + words
        while true {
            report("Watching for changes; Ctrl-C stops")
            waitForChange()
            let start: ContinuousClock.Instant = .now
            let build: ChildProcess.Ending = try ChildProcess("/usr/bin/env", arguments).wait()
            let seconds = CGFloat((.now - start) / Duration.seconds(1))
            report(
                build == .exited(status: 0)
                    ? "Done in \(seconds.text(decimals: 1)) s" : "Not done, so the files in Previews may be old")
        }
    }

    /// Returns once a file has changed and been left alone. A save during the last build counts.
    func waitForChange() {
        while !hasChanged { Thread.sleep(forTimeInterval: 2 * Self.interval) }
        // An editor may save in several steps, and the file is missing between two of them.
        repeat {
            known = statuses()
            Thread.sleep(forTimeInterval: Self.interval)
        } while hasChanged
    }

    /// What has the next build go where this one went, which is `SCRATCH/TRIPLE/CONFIGURATION/preview`.
    static func buildFlags(ofProgramAt path: String) -> [String] {
        let folder: String = FilePaths.folder(of: path)
        guard ["debug", "release"].contains(FilePaths.name(of: folder)) else { return [] }
        return ["--scratch-path", FilePaths.folder(of: FilePaths.folder(of: folder)), "-c", FilePaths.name(of: folder)]
    }

    /// Folders are left out, and so are hidden files and backups, since editors write those without a save.
    private func statuses() -> [String: FileStatus] {
        var found: [String: FileStatus] = [:]
        var folders: Set<String> = []
        var pending: [String] = ["Sources", "Package.swift"].map { FilePaths.join(package, $0) }
        while let path = pending.popLast().map(FilePaths.resolve) {
            guard let status = FileStatus(path) else { continue }
            if status.kind != .folder {
                found[path] = status
            } else if folders.insert(path).inserted {
                let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
                pending += names.filter { !$0.hasPrefix(".") && !$0.hasSuffix("~") }.map { FilePaths.join(path, $0) }
            }
        }
        return found
    }
}
