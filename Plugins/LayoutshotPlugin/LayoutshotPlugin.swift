import Foundation
import PackagePlugin

/// Compiles an app's own files on Linux, through copies that do without Objective-C.
///
/// The files are those in the target's `App` folder, and `Resources` stands for the app's bundle. The target excludes
/// both. Either may hold links, to files or to folders. A file `.project` beside them may hold the path of the app's
/// project, in which whatever is missing is then looked for.
@main
struct LayoutshotPlugin: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let work: URL = context.pluginWorkDirectoryURL
        let resources: URL = target.directoryURL.appending(path: "Resources")
        let linked: [URL] = contents(of: target.directoryURL.appending(path: "App"))
        let originals: [URL] = linked.filter { $0.pathExtension == "swift" }.filter(exists)
        for file in linked where ["m", "mm"].contains(file.pathExtension) {
            Diagnostics.warning(
                "Objective-C is not compiled; declare stand-ins in Swift for what it has", file: file.path)
        }
        let companions: [URL] = target.sourceModule?.sourceFiles(withSuffix: "swift").map(\.url) ?? []
        let copies: [URL] = copyNames(for: originals).map { work.appending(path: $0) }
        let generated: [URL] = ["Layoutshot+Scene.swift", "Layoutshot+Assets.swift"].map { work.appending(path: $0) }
        let job: [String: [String]] = [
            "module": [target.sourceModule?.moduleName ?? target.name],
            "originals": originals.map(\.path), "copies": copies.map(\.path), "companions": companions.map(\.path),
            "generated": generated.map(\.path),
            "dependencies": target.recursiveTargetDependencies.map { $0.sourceModule?.moduleName ?? $0.name }.sorted(),
            "resources": FileManager.default.fileExists(atPath: resources.path) ? [resources.path] : [],
            "assets": contents(of: resources).map(\.path).filter { $0.hasSuffix("set") },
            "project": project(of: target).map { [$0.path] } ?? [],
            "linked": ([target] + target.recursiveTargetDependencies).flatMap { target in
                ["App", "Resources"].flatMap { contents(of: target.directoryURL.appending(path: $0)) }
            }.map(\.path),
        ]
        let jobFile: URL = work.appending(path: "job.json")
        let data: Data = try JSONSerialization.data(withJSONObject: job, options: .sortedKeys)
        if FileManager.default.contents(atPath: jobFile.path) != data { try data.write(to: jobFile) }
        return [
            .buildCommand(
                displayName: "Copying \(originals.count) of the app's files",
                executable: try context.tool(named: "LayoutshotRewriteTool").url, arguments: [jobFile.path],
                inputFiles: originals + companions + [jobFile], outputFiles: copies + generated)
        ]
    }

    private func project(of target: any Target) -> URL? {
        let text: String? = try? String(contentsOf: target.directoryURL.appending(path: ".project"), encoding: .utf8)
        guard let path = text?.trimmingCharacters(in: .newlines), !path.isEmpty else { return nil }
        return (path.hasPrefix("/") ? URL(fileURLWithPath: path) : target.directoryURL.appending(path: path))
            .resolvingSymlinksInPath()
    }

    /// Everything under a folder, once each and with links resolved.
    private func contents(of folder: URL) -> [URL] {
        var seen: Set<String> = []
        func visit(_ folder: URL) -> [URL] {
            let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
            return names.sorted().filter { !$0.hasPrefix(".") }
                .map { folder.appending(path: $0).resolvingSymlinksInPath() }
                .filter { seen.insert($0.path).inserted }.flatMap { [$0] + visit($0) }
        }
        return visit(folder)
    }

    private func exists(_ file: URL) -> Bool {
        if FileManager.default.fileExists(atPath: file.path) { return true }
        Diagnostics.warning(
            "this link leads nowhere; remove it, or link the file from where it is now", file: file.path)
        return false
    }

    /// A copy with its original's name would make the compiler warn of two files with one `#fileID`.
    private func copyNames(for originals: [URL]) -> [String] {
        var counts: [String: Int] = [:]
        return originals.map { original in
            let stem: String = original.deletingPathExtension().lastPathComponent
            counts[stem, default: 0] += 1
            return "\(stem).copy\(counts[stem, default: 0]).swift"
        }
    }
}
