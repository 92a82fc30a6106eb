import Foundation
import Layoutshot

/// The `preview` command of a package that `layoutshot init --uikit` wrote.
public enum Preview {
    /// Writes the scenes into `Previews/`, as the process's arguments ask, and ends the process.
    ///
    /// Each scene is drawn by a process of its own, so that one which traps does not stop the others.
    ///
    /// - Parameter file: The caller's file, in `Sources/preview/` of the package.
    @MainActor
    public static func run(_ scenes: [String: Scene], file: String = #filePath) -> Never {
        do {
            let request = try PreviewRequest(words: Array(CommandLine.arguments.dropFirst()))
            if request.wantsHelp {
                print(PreviewRequest.help)
                exit(0)
            }
            let names: [String] = try request.names(among: scenes.keys.sorted())
            if let job = SceneJob.current, let scene = scenes[job.name] {
                endWithParent()
                exit(job.draw(scene, as: request).rawValue)
            }
            let package: String = (0..<3).reduce(file) { path, _ in FilePaths.folder(of: path) }
            let watcher: PackageWatcher? = request.watches ? PackageWatcher(package: package) : nil
            let outcomes: [Outcome] = try names.map { try SceneRun(name: $0, request: request).outcome() }
            let failed: [String] = zip(names, outcomes).filter { $1 == .failed }.map(\.0)
            if !failed.isEmpty { report("\(failed.count) of \(names.count) failed: \(failed.joined(separator: ", "))") }
            try watcher?.rerunOnChanges(with: request.words)
            exit(outcomes.map(\.rawValue).max() ?? 0)
        } catch {
            report("\(error)")
            exit(2)
        }
    }
}

/// A screen that hangs would otherwise go on after the command was interrupted.
private func endWithParent() {
    let parent: pid_t = getppid()
    Thread.detachNewThread {
        while getppid() == parent { Thread.sleep(forTimeInterval: 0.5) }
        _exit(2)
    }
}

func report(_ line: String) { try? FileHandle.standardError.write(contentsOf: Data("\(line)\n".utf8)) }
