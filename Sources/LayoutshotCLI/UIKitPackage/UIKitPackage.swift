import Foundation
import Layoutshot
import LayoutshotRewriter

/// The package that `layoutshot init --uikit` writes: links to an app's files, and what renders them.
struct UIKitPackage {
    /// What the command was asked for.
    struct Options {
        /// Swift code that makes layouts and controllers. With none of either, those that the files hold are used.
        var layouts: [String]
        var screens: [String]
        /// For each section of a layout.
        var itemCounts: [Int]
        /// Where to write. It must be missing or empty.
        var folder: String
        /// Nil for the checkout that this code was built from.
        var library: String?
        /// Nil for what the app's project says.
        var isolation: DefaultIsolation?
        /// Whether to link the files of the project that the named ones need, and those that they need in turn.
        var linksNeeded: Bool
        /// The folders of Swift packages that were written for UIKit.
        var dependencies: [String]
    }

    static let defaultFolder: String = "LayoutPreviews"
    /// Where the app's files are linked, beside the scenes and the stand-ins.
    static let target: String = "Sources/AppLayouts"

    let folder: String
    let layouts: [String]
    let screens: [String]
    /// The controllers that were found but cannot be made without help.
    let skippedScreens: [FoundScreen]
    let itemCounts: [Int]
    /// Layoutshot's own package: a folder or a git URL.
    let library: String
    let isolation: DefaultIsolation
    let usesSwift6: Bool
    let project: AppProject?
    let app: LinkedApp
    let modules: [PackageModule]

    init(paths: [String], options: Options) throws {
        folder = options.folder
        itemCounts = options.itemCounts
        library = try Self.locate(options.library)
        guard
            FileStatus(folder) == nil || (try? FileManager.default.contentsOfDirectory(atPath: folder))?.isEmpty == true
        else {
            throw LayoutshotError(
                .outputExists, "'\(folder)' already exists",
                hint: "choose another folder with -o; nothing is overwritten")
        }
        let files = try AppFiles(paths: paths)
        project = AppProject(around: files.sources[0].path)
        modules = try PackageModule.modules(
            inPackages: options.dependencies, importedBy: Set(files.sources.flatMap(\.imports)))
        app = try LinkedApp(
            files: files.without(modules), project: project, companions: modules.flatMap(\.sources),
            modules: Set(modules.map(\.name)), linksNeeded: options.linksNeeded)
        let module: AppModule = app.module
        isolation = options.isolation ?? project?.isolation ?? .nonisolated
        usesSwift6 = project?.usesSwift6 ?? false
        if app.module.isForMac, !options.screens.isEmpty,
            !app.files.sources.contains(where: { $0.imports.contains("UIKit") })
        {
            throw LayoutshotError(
                .uikitSource, "--screen cannot show a Mac's controller, since AppKit's views are not run",
                hint: "name its layout with --layout; templates draw the items")
        }
        let isChosen: Bool = !options.layouts.isEmpty || !options.screens.isEmpty
        let found: [FoundScreen] = isChosen ? [] : module.screens
        layouts = isChosen ? options.layouts.map(Self.expression) : module.layouts
        screens = options.screens.map(Self.expression) + found.compactMap(\.code)
        skippedScreens = found.filter { $0.code == nil }
    }

    var scenesPath: String { FilePaths.join(folder, Self.target + "/Scenes.swift") }

    /// Writes all of the package or none of it.
    func write() throws {
        let root: String = FilePaths.resolve(folder)
        let staging: String = root + ".unfinished-\(UUID().uuidString)"
        defer { try? FileManager.default.removeItem(atPath: staging) }
        for (name, text) in sources(in: root) {
            try OutputFile.write(Data(text.utf8), to: "\(staging)/\(name)", replacing: false)
        }
        var links = PackageLinks()
        links.add(sources: app.files.sources.map(\.path), to: Self.target)
        links.add(resources: app.files.resources)
        links.add(modules)
        try links.write(in: staging, standingAt: root)
        guard rename(staging, root) == 0 else { throw LayoutshotError(writing: folder, code: errno) }
    }

    /// A bare name stands for a call without arguments.
    private static func expression(_ code: String) -> String { code.allSatisfy(isInName) ? code + "()" : code }

    /// `names`, with a number after each that is already taken, in any letter case.
    static func distinct(_ names: [String]) -> [String] {
        var taken: Set<String> = []
        return names.map { name in
            var candidate: String = name
            var number: Int = 1
            while !taken.insert(candidate.lowercased()).inserted {
                candidate = "\(name)-\(number + 1)"
                number = number + 1
            }
            return candidate
        }
    }

    /// Relative when the two have a folder in common, so that a repository can be moved or cloned.
    static func path(to target: String, from folder: String) -> String {
        let to: [Substring] = FilePaths.resolve(target).split(separator: "/")
        let from: [Substring] = folder.split(separator: "/")
        let shared: Int = zip(to, from).prefix { $0 == $1 }.count
        guard shared > 0 else { return FilePaths.resolve(target) }
        return (Array(repeating: "..", count: from.count - shared) + to.dropFirst(shared)).joined(separator: "/")
    }

    static func isInName(_ character: Character) -> Bool {
        character.isLetter || character.isNumber || "_.".contains(character)
    }
    static func isURL(_ library: String) -> Bool { library.contains("://") || library.hasPrefix("git@") }

    private static func locate(_ library: String?) throws -> String {
        let place: String = library ?? (0..<4).reduce(#filePath) { path, _ in FilePaths.folder(of: path) }
        guard isURL(place) || FileStatus(place + "/Sources/LayoutshotUIKit") != nil else {
            throw LayoutshotError(
                .noLibrary, "Layoutshot's source is not at '\(place)'",
                hint: "give its folder or its git URL with --library")
        }
        return place
    }
}
