import Foundation

/// The package that `layoutshot init --uikit` writes: links to an app's layout files, and what renders them.
package struct UIKitPackage {
    package static let defaultFolder: String = "LayoutPreviews"
    /// Where the app's files are linked, beside the scenes and the stand-ins.
    static let target: String = "Sources/AppLayouts"

    package let folder: String
    /// Swift expressions that each make a layout.
    package let layouts: [String]
    let itemCounts: [Int]
    /// Layoutshot's own package: a folder or a git URL.
    let library: String
    private let files: [AppFile]

    /// - Parameters:
    ///   - paths: The app's files.
    ///   - layouts: Empty for those that the files are seen to hold.
    ///   - itemCounts: For each section.
    ///   - folder: Where to write. It must be missing or empty.
    ///   - library: Nil for the checkout that this code was built from.
    package init(paths: [String], layouts: [String], itemCounts: [Int], folder: String, library: String?) throws {
        var seen: Set<String> = []
        files = try paths.filter { seen.insert(FilePaths.resolve($0)).inserted }.map(AppFile.init)
        self.folder = folder
        self.itemCounts = itemCounts
        self.library = try Self.locate(library)
        self.layouts =
            layouts.isEmpty ? files.flatMap(\.layouts) : layouts.map { $0.allSatisfy(Self.isInName) ? $0 + "()" : $0 }
        guard
            FileStatus(folder) == nil || (try? FileManager.default.contentsOfDirectory(atPath: folder))?.isEmpty == true
        else {
            throw LayoutshotError(
                .outputExists, "'\(folder)' already exists",
                hint: "choose another folder with -o; nothing is overwritten")
        }
    }

    package var warnings: [Diagnostic] { files.flatMap(\.warnings) }
    package var scenesPath: String { FilePaths.join(folder, Self.target + "/Scenes.swift") }

    /// Writes all of the package or none of it.
    package func write() throws {
        let root: String = FilePaths.resolve(folder)
        let staging: String = root + ".unfinished-\(UUID().uuidString)"
        defer { try? FileManager.default.removeItem(atPath: staging) }
        for (name, text) in sources(in: root) {
            try OutputFile.write(Data(text.utf8), to: "\(staging)/\(name)", replacing: false)
        }
        try LayoutshotError.wrapping {
            let links: String = Self.target + "/App"
            try FileManager.default.createDirectory(atPath: "\(staging)/\(links)", withIntermediateDirectories: true)
            // The compiler refuses two files of one name, and runs one that is called main.swift.
            for (file, name) in zip(
                files, Self.distinct(files.map { FilePaths.stem(of: $0.path) }, from: ["Scenes", "StandIns", "main"]))
            {
                try FileManager.default.createSymbolicLink(
                    atPath: "\(staging)/\(links)/\(name).swift",
                    withDestinationPath: Self.path(to: file.path, from: "\(root)/\(links)"))
            }
        }
        guard rename(staging, root) == 0 else { throw LayoutshotError(writing: folder, code: errno) }
    }

    /// `names`, with a number after each that is already taken, in any letter case.
    static func distinct(_ names: [String], from reserved: [String] = []) -> [String] {
        var taken = Set<String>(reserved.map { $0.lowercased() })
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
