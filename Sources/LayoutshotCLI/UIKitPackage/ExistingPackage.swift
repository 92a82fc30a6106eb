import Foundation
import Layoutshot
import LayoutshotRewriter

/// A package that `init --uikit` wrote earlier, to which more can be linked.
struct ExistingPackage {
    let folder: String

    private var target: String { FilePaths.join(folder, UIKitPackage.target) }
    private var manifestPath: String { FilePaths.join(folder, "Package.swift") }

    /// - Parameter folder: Nil for the current folder, or else the default one in it.
    init(folder: String?) throws {
        let places: [String] = folder.map { [$0] } ?? [".", UIKitPackage.defaultFolder]
        guard let found = places.first(where: { FileStatus(FilePaths.join($0, UIKitPackage.target + "/App")) != nil })
        else {
            throw LayoutshotError(
                .missingFile,
                "there is no package from 'init --uikit' in \(places.map { "'\($0)'" }.joined(separator: " or "))",
                hint: "give its folder with --into, or write one with 'layoutshot init --uikit FILE…'")
        }
        self.folder = found
    }

    /// Links files and packages. What is there stays as it is.
    ///
    /// - Returns: The app as it now is, the files that were linked, and those whose places were taken.
    func link(paths: [String], dependencies: [String], linksNeeded: Bool) throws -> (
        app: LinkedApp, added: [String], refused: [String]
    ) {
        var files = AppFiles()
        try files.add(paths: ["App", "Resources"].map { "\(target)/\($0)" }.filter { FileStatus($0) != nil })
        let before: (sources: Int, resources: Int) = (files.sources.count, files.resources.count)
        try files.add(paths: paths)
        let present: [String] = Self.names(in: "\(folder)/Sources").filter {
            $0 != FilePaths.name(of: target) && FileStatus("\(folder)/Sources/\($0)/App") != nil
        }
        let imported = Set<String>(files.sources.flatMap(\.imports)).subtracting(present)
        let modules: [PackageModule] = try PackageModule.modules(inPackages: dependencies, importedBy: imported)
            .filter { !present.contains($0.name) }
        let names = Set<String>(present + modules.map(\.name))
        var companions = AppFiles()
        try companions.add(
            paths: Self.names(in: target).filter { $0.hasSuffix(".swift") }.map { "\(target)/\($0)" }
                + present.map { "\(folder)/Sources/\($0)" })
        let app = try LinkedApp(
            files: files,
            project: files.sources.first.flatMap { AppProject(recordedIn: target) ?? AppProject(around: $0.path) },
            companions: companions.sources + modules.flatMap(\.sources), modules: names, linksNeeded: linksNeeded)
        let manifest: String? = modules.isEmpty ? nil : try manifest(adding: modules, among: names)

        var links = PackageLinks()
        links.add(
            sources: app.files.sources.dropFirst(before.sources).map(\.path), to: UIKitPackage.target,
            taken: Self.names(in: "\(target)/App"))
        links.add(resources: app.files.resources.dropFirst(before.resources))
        links.add(modules)
        let root: String = FilePaths.resolve(folder)
        let refused: [String] = try links.write(in: root, standingAt: root)
        for (name, text) in modules.map(\.standIns) {
            try OutputFile.write(Data(text.utf8), to: "\(root)/\(name)", replacing: false)
        }
        if let manifest { try OutputFile.write(Data(manifest.utf8), to: manifestPath) }
        let namesakes: [String] = (app.files.omitted[.sameName] ?? []).filter { !$0.hasPrefix(target) }
        return (app, links.entries.map(\.path).filter { !refused.contains($0) }, refused + namesakes)
    }

    private func manifest(adding modules: [PackageModule], among names: Set<String>) throws -> String {
        let text: String = try LayoutshotError.wrapping { try String(contentsOfFile: manifestPath, encoding: .utf8) }
        guard let place = text.range(of: String(PackageModule.listOpening.dropLast()))?.upperBound else {
            throw LayoutshotError(
                .uikitSource, "'\(manifestPath)' has no list called packageModules",
                hint: "write the package again with 'layoutshot init --uikit … --dependency FOLDER'")
        }
        return text[..<place] + "\n" + modules.map { $0.manifestEntry(among: names) }.joined().dropLast()
            + text[place...]
    }

    private static func names(in folder: String) -> [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).sorted()
    }
}
