import Foundation
import Layoutshot
import LayoutshotRewriter

/// An app's linked files, and what they still lack.
struct LinkedApp {
    let files: AppFiles
    let module: AppModule
    let needs: [AppProject.Need]
    /// The project's other files.
    private let available: AppFiles?

    /// - Parameters:
    ///   - companions: Files whose declarations the app's can use, such as stand-ins and packages.
    ///   - modules: The names of the packages' modules.
    ///   - linksNeeded: Whether to add the files of the project that these need, and those that they need in turn.
    init(files named: AppFiles, project: AppProject?, companions: [SourceFile], modules: Set<String>, linksNeeded: Bool)
        throws
    {
        let available: AppFiles? = project?.files
        var files: AppFiles = named
        var tried: Set<String> = []
        while true {
            let module = AppModule(
                files: tried.isEmpty ? files.sources : files.sources.map(\.fresh), companions: companions,
                dependencies: modules)
            let needs: [AppProject.Need] = available.map { AppProject.needs(of: module, linked: files, in: $0) } ?? []
            guard linksNeeded, needs.contains(where: { !tried.contains($0.path) }) else {
                self.files = files
                self.module = module
                self.needs = needs
                self.available = available
                return
            }
            tried.formUnion(needs.map(\.path))
            try files.add(paths: needs.map(\.path))
        }
    }

    /// What the linked files need that is not here.
    ///
    /// - Parameter package: The package's folder, for the commands that are offered.
    func warnings(in package: String) -> [Diagnostic] {
        let refusals: [Diagnostic] = Refusal.Feature.allCases.compactMap { feature in
            let found: [Refusal] = module.refusals.filter { $0.feature == feature }
            guard !found.isEmpty else { return nil }
            return Diagnostic(
                .warning, .uikitSource,
                "code that uses \(feature.name) is left out, and a screen that runs it fails: "
                    + found.map(\.evidence).shortList, hint: feature.hint)
        }
        let link: String =
            "layoutshot link"
            + ([".", UIKitPackage.defaultFolder].contains(package) ? "" : " --into \(Shell.quote(package))")
        return refusals + [missingModules(link: link), unlinkedFiles(link: link)].compactMap(\.self)
    }

    private func missingModules(link: String) -> Diagnostic? {
        let modules: [String] = module.missingModules.map { name, importer in
            // A module's sources are most likely in a folder of its name.
            let folder: String? = available?.sources.lazy.compactMap { file in
                FilePaths.ancestors(of: file.path).first { FilePaths.name(of: $0) == name }
            }.first
            return "\(name) (\(FilePaths.name(of: importer)))"
                + (folder.map { " with its sources in \(Self.shown($0))" } ?? "")
        }
        guard let first = module.missingModules.first else { return nil }
        return Diagnostic(
            .warning, .uikitSource, "these modules are not here, so their imports are dropped: \(modules.shortList)",
            hint: "add a Swift package with '\(link) --dependency FOLDER', or other sources with '\(link) FOLDER'; "
                + "or declare what the files use of it in StandIns.swift, where 'enum \(first.name) {}' ends this warning"
        )
    }

    private func unlinkedFiles(link: String) -> Diagnostic? {
        guard !needs.isEmpty else { return nil }
        let paths: [String] = needs.prefix([String].shortListLength).map { Shell.quote(Self.shown($0.path)) }
        return Diagnostic(
            .warning, .uikitSource,
            "the files seem to use these, which are not linked: "
                + needs.map { "\($0.name) (\(Self.shown($0.path)))" }.shortList,
            hint: "add them with: \(link) \(paths.joined(separator: " ")); with --needed it links all that they need "
                + "in turn; or write stand-ins")
    }

    private static func shown(_ path: String) -> String {
        let relative: String = UIKitPackage.path(to: path, from: FileManager.default.currentDirectoryPath)
        return relative.hasPrefix("-") ? "./" + relative : relative
    }
}

extension [String] {
    fileprivate static let shortListLength: Int = 8

    /// The first few, and how many more there are.
    var shortList: String {
        prefix(Self.shortListLength).joined(separator: ", ")
            + (count > Self.shortListLength ? " and \(count - Self.shortListLength) more" : "")
    }
}
