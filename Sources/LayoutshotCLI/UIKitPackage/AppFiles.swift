import Foundation
import Layoutshot
import LayoutshotRewriter

/// The files of an app that a package links, gathered from the files and folders that were named.
struct AppFiles {
    /// Why something in a folder is not linked.
    enum Omission: String, CaseIterable {
        case delegates = "app and scene delegates"
        case tests
        case otherPlatforms = "other platforms' code"
        case dependencies = "dependencies and build products"
        case storyboards =
            "storyboards (name one to use its prototype cells; make its controllers in code, with --screen)"
        case objectiveC = "Objective-C (declare stand-ins for it in StandIns.swift)"
        case sameName = "resources with the name of an earlier one"
    }

    /// The largest Swift file, in bytes.
    static let sourceLimit: Int = 16 << 20

    private static let resourceFolders: Set<String> = ["xcassets", "bundle"]
    private static let resourceFiles: Set<String> = [
        "xib", "strings", "stringsdict", "xcstrings", "ttf", "otf", "ttc", "png", "jpg", "jpeg", "gif", "pdf", "svg",
        "json", "geojson", "plist", "txt", "csv", "tsv", "xml", "html", "yaml",
    ]
    private static let projectFolders: Set<String> = ["xcodeproj", "xcworkspace", "playground", "docc", "icon"]
    private static let platformWords: Set<String> = ["mac", "macos", "osx", "tvos", "watchos", "watchkit", "visionos"]

    private(set) var sources: [SourceFile] = []
    /// Each with its path in the app's bundle.
    private(set) var resources: [(path: String, name: String)] = []
    private(set) var omitted: [Omission: [String]] = [:]
    private var seen: Set<String> = []
    private var resourceNames: Set<String> = []

    init() {}

    init(paths: [String]) throws {
        try add(paths: paths)
        // With nothing for iOS among them, the folders are a Mac app's, whose layouts can be shown.
        if !sources.contains(where: { $0.imports.contains("UIKit") }) {
            let others: [String] = omitted[.otherPlatforms, default: []].filter { $0.hasSuffix(".swift") }
            try add(paths: others.filter { try Self.read($0).holdsMacLayout })
        }
        guard !sources.isEmpty else {
            throw LayoutshotError(
                .uikitSource, "there is no Swift file to link in \(paths.map { "'\($0)'" }.joined(separator: ", "))",
                hint: "tests, app delegates and other platforms' code are linked only when they are named")
        }
    }

    /// A file that is named is linked whatever it holds. A folder's contents are chosen.
    mutating func add(paths: [String]) throws {
        for path in paths.map({ $0.count > 1 && $0.hasSuffix("/") ? String($0.dropLast()) : $0 }) {
            let kind: String = FilePaths.fileExtension(of: path).lowercased()
            guard let status = FileStatus(path), status.kind == .folder || status.kind == .file else {
                throw LayoutshotError(
                    .unreadableFile, "'\(path)' is not a file or a folder that can be read",
                    hint: "name the files or folders that hold your screens, cells or layouts")
            }
            if let hint = Self.hint(forRefused: kind) {
                throw LayoutshotError(.uikitSource, "'\(path)' cannot be linked", hint: hint)
            }
            // One that a folder's choice passed over is linked when it is named.
            let wasPassedOver: Bool = kind == "swift" ? !isLinked(path) : omitted[.storyboards]?.contains(path) == true
            guard try isNew(path) || wasPassedOver else { continue }
            omitted = omitted.mapValues { $0.filter { $0 != path } }.filter { !$0.value.isEmpty }
            if status.kind == .folder, !Self.resourceFolders.contains(kind) {
                try addContents(of: path)
            } else if kind == "swift" {
                sources.append(try Self.read(path))
            } else {
                addResource(path)
            }
        }
    }

    /// Without the sources of packages that lie in a named folder, which would otherwise be compiled twice.
    func without(_ modules: [PackageModule]) -> AppFiles {
        let theirs = Set<String>(modules.flatMap(\.sources).map { FilePaths.resolve($0.path) })
        var rest: AppFiles = self
        rest.sources.removeAll { theirs.contains(FilePaths.resolve($0.path)) }
        // With nothing else, they are the files that are to be shown.
        return rest.sources.isEmpty ? self : rest
    }

    private func isLinked(_ path: String) -> Bool {
        sources.contains { FilePaths.resolve($0.path) == FilePaths.resolve(path) }
    }

    private static func hint(forRefused kind: String) -> String? {
        switch kind {
        case "m", "mm", "h", "c": "only Swift is compiled; declare stand-ins for what it has in StandIns.swift"
        case "xcodeproj", "xcworkspace": "name the folder that holds the app's sources"
        default: nil
        }
    }

    private static func read(_ path: String) throws -> SourceFile {
        guard FileStatus(path)?.byteCount ?? 0 <= sourceLimit, let data = FileManager.default.contents(atPath: path)
        else {
            throw LayoutshotError(
                .unreadableFile, "'\(path)' is not a Swift file that can be read",
                hint: "check its permissions; the limit is \(sourceLimit >> 20) MB")
        }
        return SourceFile(path: path, bytes: Array(data))
    }

    /// False for what another name or a link has already led to.
    private mutating func isNew(_ path: String) throws -> Bool {
        guard seen.count < ProjectFolders.entryLimit else {
            throw LayoutshotError(
                .limit, "the folders hold more than \(ProjectFolders.entryLimit) files",
                hint: "name the folders of one screen")
        }
        return seen.insert(FilePaths.resolve(path)).inserted
    }

    private mutating func addContents(of folder: String) throws {
        let names: [String] = try LayoutshotError.wrapping {
            try FileManager.default.contentsOfDirectory(atPath: folder)
        }
        for name in names.sorted() where !name.hasPrefix(".") {
            let path: String = FilePaths.join(folder, name)
            let kind: String = FilePaths.fileExtension(of: name).lowercased()
            guard let status = FileStatus(path), !Self.projectFolders.contains(kind), try isNew(path) else { continue }
            if status.kind == .folder ? Self.resourceFolders.contains(kind) : Self.resourceFiles.contains(kind) {
                addResource(path)
            } else if let omission = status.kind == .folder
                ? Self.omission(ofFolder: path) : Self.omission(ofKind: kind)
            {
                omitted[omission, default: []].append(path)
            } else if status.kind == .folder {
                try addContents(of: path)
            } else if status.kind == .file, kind == "swift", name != "Package.swift", !name.hasPrefix("Package@") {
                let file: SourceFile = try Self.read(path)
                if let omission = Self.omission(of: file) {
                    omitted[omission, default: []].append(path)
                } else {
                    sources.append(file)
                }
            }
        }
    }

    private mutating func addResource(_ path: String) {
        var name: String = ProjectFolders.nameInBundle(of: path)
        // A catalog's own name means nothing to the app.
        if name.hasSuffix(".xcassets"), resourceNames.contains(name) { name = "\(resources.count)-\(name)" }
        guard resourceNames.insert(name).inserted else {
            if name != "Info.plist" { omitted[.sameName, default: []].append(path) }
            return
        }
        resources.append((path, name))
    }

    private static func omission(ofFolder path: String) -> Omission? {
        let name: String = FilePaths.name(of: path)
        if ProjectFolders.holdsTests(name) { return .tests }
        let words: [String] = name.lowercased().split { !$0.isLetter }.map(String.init)
        if !words.contains("ios"), !platformWords.isDisjoint(with: words) || name.hasSuffix("Watch App") {
            return .otherPlatforms
        }
        let isOurs: Bool = [UIKitPackage.target, "Sources/LayoutshotUIKit"].contains {
            FileStatus(FilePaths.join(path, $0)) != nil
        }
        return isOurs || ProjectFolders.holdsOthersCode(name) ? .dependencies : nil
    }

    private static func omission(ofKind kind: String) -> Omission? {
        kind == "storyboard" ? .storyboards : kind == "m" || kind == "mm" ? .objectiveC : nil
    }

    private static func omission(of file: SourceFile) -> Omission? {
        if file.imports.contains(where: ["XCTest", "Testing"].contains) { return .tests }
        if file.imports.contains(where: ["AppKit", "Cocoa", "WatchKit"].contains) { return .otherPlatforms }
        return file.hasEntryPoint || file.declaresAppDelegate ? .delegates : nil
    }
}
