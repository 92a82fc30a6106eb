import Foundation
import Layoutshot
import LayoutshotRewriter

/// The Xcode project or Swift package that the linked files belong to.
struct AppProject {
    /// A file of the project that the linked ones seem to use.
    struct Need {
        /// What they use of it.
        let name: String
        let path: String
    }

    /// The file in the package's target that holds the way to `folder`, for the build plugin.
    static let recordName: String = ".project"

    let folder: String
    private var settingsFiles: [String] { Self.settingsFiles(in: folder) }

    /// The nearest one at or above `path`. Without any, the current folder stands for it, if the file is in that.
    init?(around path: String) {
        let folders: [String] = FilePaths.ancestors(of: path)
        let here: String = FilePaths.resolve(".")
        let isOwnFolder: Bool = folders.contains(here) && !FilePaths.ancestors(of: NSHomeDirectory()).contains(here)
        guard let folder = folders.first(where: { !Self.settingsFiles(in: $0).isEmpty }) ?? (isOwnFolder ? here : nil)
        else { return nil }
        self.folder = folder
    }

    init?(recordedIn target: String) {
        guard let text = try? String(contentsOfFile: FilePaths.join(target, Self.recordName), encoding: .utf8) else {
            return nil
        }
        let path: String = text.trimmingCharacters(in: .newlines)
        folder = FilePaths.resolve(path.hasPrefix("/") ? path : FilePaths.join(target, path))
    }

    var isolation: DefaultIsolation {
        says("SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor", ".defaultIsolation(MainActor") ? .mainActor : .nonisolated
    }

    var usesSwift6: Bool { says("SWIFT_VERSION = 6", "swift-tools-version:6", "swift-tools-version: 6") }

    private func says(_ settings: String...) -> Bool {
        settingsFiles.contains { file in
            let text = String(decoding: FileManager.default.contents(atPath: file) ?? Data(), as: UTF8.self)
            return settings.contains { text.contains($0) }
        }
    }

    /// All that could be linked; nil if the project is too large or cannot be read, which stops nothing.
    var files: AppFiles? { try? AppFiles(paths: [folder]) }

    /// What `module` and its resources lack, and `project` has.
    static func needs(of module: AppModule, linked: AppFiles, in project: AppFiles) -> [Need] {
        let known = Set<String>((linked.sources.map(\.path) + linked.resources.map(\.path)).map(FilePaths.resolve))
        let inNibs: [String] = linked.resources.filter { $0.path.hasSuffix(".xib") }.flatMap { strings(in: $0.path) }
        let classes: [String] = zip(inNibs, inNibs.dropFirst()).filter { $0.0.hasSuffix(" customClass=") }.map(\.1)
        let sources: [Need] = module.needs(
            among: project.sources.filter { !known.contains(FilePaths.resolve($0.path)) }, classes: Set(classes)
        )
        .map { Need(name: $0.name, path: $0.path) }
        let words: Set<String> = module.stringLiterals.union(linked.resources.flatMap { strings(in: $0.path) })
            .union(
                module.assetsInUse(
                    among: project.resources.filter { $0.path.hasSuffix(".xcassets") }.flatMap { names(in: $0.path) }))
        let types: Set<String> = module.typeNames
        let present = Set<String>(linked.resources.flatMap { names(in: $0.path) })
        let nibs: [String] = linked.resources.map(\.path).filter { $0.hasSuffix(".xib") || $0.hasSuffix(".storyboard") }
        let tables: Set<String> = words.union(nibs.map(FilePaths.stem)).union(module.localizes ? ["Localizable"] : [])
        let places = Set<String>(linked.resources.map(\.name))
        let resources: [Need] = project.resources.filter { !known.contains(FilePaths.resolve($0.path)) }.compactMap {
            path, place in
            // Each language has a file of the same name, and all are needed.
            if ProjectFolders.stringTableKinds.contains(FilePaths.fileExtension(of: path)) {
                let isNeeded: Bool = tables.contains(FilePaths.stem(of: path)) && !places.contains(place)
                return isNeeded ? Need(name: "strings", path: path) : nil
            }
            let name: String? = names(in: path).first {
                !present.contains($0) && (words.contains($0) || (path.hasSuffix(".xib") && types.contains($0)))
            }
            return name.map { Need(name: "'\($0)'", path: path) }
        }
        return sources + resources
    }

    /// The pieces of a small data file or a nib, among which are the names of the images that it lists.
    private static func strings(in path: String) -> [String] {
        guard ["json", "plist", "xib"].contains(FilePaths.fileExtension(of: path)),
            FileStatus(path)?.byteCount ?? 0 < 1 << 20,
            let data = FileManager.default.contents(atPath: path)
        else { return [] }
        return data.split(whereSeparator: "\"<>".utf8.contains).map { String(decoding: $0, as: UTF8.self) }
    }

    /// The names by which code would ask for a resource, or for the assets in it.
    private static func names(in path: String) -> [String] {
        guard path.hasSuffix(".xcassets") else { return [FilePaths.name(of: path), FilePaths.stem(of: path)] }
        return (FileManager.default.subpaths(atPath: path) ?? []).filter { $0.hasSuffix("set") }.sorted().map(
            FilePaths.stem)
    }

    private static func settingsFiles(in folder: String) -> [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).compactMap { name in
            if name.hasSuffix(".xcodeproj") { return FilePaths.join(folder, name + "/project.pbxproj") }
            return name == "Package.swift" ? FilePaths.join(folder, name) : nil
        }.filter { FileStatus($0)?.kind == .file }
    }
}

/// Whether an app is built with the main actor as its default isolation, as Xcode 26 sets up new ones.
enum DefaultIsolation: String, CaseIterable {
    case mainActor = "main-actor"
    case nonisolated
}
