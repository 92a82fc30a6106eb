import Foundation
import LayoutshotSceneFile

extension Scene {
    /// Reads a YAML or JSON scene file and the data files that it names.
    ///
    /// Warnings about the file come with every result that the scene gives.
    ///
    /// - Throws: `LayoutshotError`, with all of the file's mistakes and their places.
    public init(contentsOfFile path: String) throws {
        try self.init(contentsOfFile: path, inputs: InputFiles())
    }

    /// Reads a YAML or JSON scene file, as ``init(contentsOfFile:)`` does.
    public init(contentsOf url: URL) throws {
        guard url.isFileURL else {
            throw LayoutshotError(.unreadableFile, "'\(url)' is not a file URL", hint: "scenes are never downloaded")
        }
        try self.init(contentsOfFile: url.path)
    }

    /// Reads a scene from YAML or JSON text.
    ///
    /// - Parameters:
    ///   - text: What a scene file would hold.
    ///   - folder: Where the paths in it start from.
    /// - Throws: `LayoutshotError`, with all of its mistakes and their places.
    public init(parsing text: String, folder: String = ".") throws {
        self = try SceneDocument(parsing: text, folder: folder) { $0.fileErrors() }.scene
    }

    /// Adds the templates, colours and strings of a shared file, as `include` does. The scene's own are kept.
    ///
    /// - Parameter path: Starts from the scene's `folder`.
    /// - Throws: `LayoutshotError`, with all of the file's mistakes and their places.
    public mutating func include(_ path: String) throws {
        self = try including(fileAt: path)
    }

    /// Adds the translations of a CSV, `.strings`, `.stringsdict` or `.xcstrings` file to `strings`.
    ///
    /// - Parameters:
    ///   - path: Starts from the scene's `folder`.
    ///   - language: The tag of a `.strings` or `.stringsdict` file whose path does not tell, as `de.lproj` does.
    /// - Throws: `LayoutshotError`.
    public mutating func addStrings(fromFile path: String, language: String? = nil) throws {
        self = try addingStrings(fromFileAt: path, language: language)
    }

    /// - Parameter inputs: Learns of every file that is read, also when reading fails.
    package init(contentsOfFile path: String, inputs: InputFiles) throws {
        self = try SceneDocument(contentsOf: path, inputs: inputs).scene
    }

    /// The name of the scene's file without its extension; "scene" for one that was written in Swift.
    package var name: String { span.map { FilePaths.stem(of: $0.file) } ?? "scene" }

    /// A log that starts with the warnings about the scene's file.
    package func makeLog() -> DiagnosticLog {
        let log = DiagnosticLog()
        readingWarnings.forEach(log.add)
        return log
    }

    package var fontPaths: [String] { (fonts + extraFonts).map { FilePaths.join(folder ?? ".", $0) } }

    /// Every file that the scene names, on screen or not: no output may replace one. O(stored records).
    package var inputPaths: [String] { filesRead + fontPaths + imageNames().map { FilePaths.join(folder ?? ".", $0) } }
}

extension SceneDocument {
    /// - Parameter inputs: Learns of every file that is read, also when reading fails.
    package init(contentsOf path: String, inputs: InputFiles) throws {
        var files: [String] = []
        inputs.add([path])
        defer { inputs.add(files) }
        try self.init(contentsOf: path, files: &files) { $0.fileErrors() }
    }
}
