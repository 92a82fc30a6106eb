import Foundation
import LayoutshotLayout
import LayoutshotScene

/// A scene file that has been read.
///
///     let document = try SceneDocument(contentsOf: "Fixtures/inbox.yaml")
///
/// Reading checks every key and value. Names that the scene refers to, such as templates and fields, are checked when
/// it is used, so Swift code may add to it first.
package struct SceneDocument: Sendable {
    /// Finds more that is wrong with what could be read of a scene that has errors.
    package typealias FurtherCheck = (Scene) -> [Diagnostic]

    /// What the file describes.
    package var scene: Scene = .init()
    /// What was read, but perhaps not as meant.
    package var warnings: [Diagnostic] { scene.readingWarnings }
    /// The paths of the scene and its data, strings and included files. Fonts and images are not read until it is drawn.
    package var files: [String] { scene.filesRead }

    /// Reads a YAML or JSON file, and the data files that it names.
    ///
    /// - Throws: `LayoutshotError`, with every error in them.
    package init(contentsOf path: String) throws {
        var files: [String] = []
        try self.init(contentsOf: path, files: &files)
    }

    /// Reads a scene from YAML or JSON text.
    ///
    /// - Parameters:
    ///   - text: The scene.
    ///   - name: What errors call it. If it ends in `.json`, only JSON is accepted.
    ///   - folder: Where the paths in it start from.
    ///   - check: Is called only when there are errors.
    /// - Throws: `LayoutshotError`, with every error in it.
    package init(parsing text: String, name: String = "scene", folder: String = ".", check: FurtherCheck = { _ in [] })
        throws
    {
        guard text.utf8.count <= FileLimits.bytes else { throw FileLimits.tooLarge("the scene", at: nil) }
        try self.init(bytes: Array(text.utf8), name: name, data: DataFiles(folder: folder), check: check)
    }

    /// Adds to `files` each file that was read or looked for, even when it throws.
    package init(contentsOf path: String, files: inout [String], check: FurtherCheck = { _ in [] }) throws {
        let data = DataFiles(folder: FileName(path).folder)
        defer { files += [path] + data.paths }
        try self.init(bytes: try RegularFile.read(path, namedAt: nil), name: path, data: data, check: check)
        scene.filesRead.insert(path, at: 0)
    }

    /// Reads a scene whose data files come from `data`.
    package init(bytes: [UInt8], name: String, data: DataFiles, check: FurtherCheck = { _ in [] }) throws {
        let reading = Reading(data: data)
        reading.attempt { try read(bytes, file: FileName(name), in: reading) }
        guard reading.log.errorCount == 0 else {
            if !reading.log.isFull { check(scene).forEach(reading.log.add) }
            throw LayoutshotError(reading.log.diagnostics, cause: reading.log.cause)
        }
        scene.readingWarnings = reading.log.diagnostics
        scene.filesRead = data.paths
    }

    /// Whether the file is something that lies beside scenes: a table, a list of records, a file to include or a JSON Schema.
    ///
    /// False for a file that cannot be read, so that reading it as a scene says why.
    package static func isData(atPath path: String) -> Bool {
        let file = FileName(path)
        if TableReader.extensions.contains(file.fileExtension) { return true }
        guard let text = try? SourceText(RegularFile.read(path, namedAt: nil), file: file, allowsLegacy: true) else {
            return false
        }
        var stream = YAMLStream(text, log: ProblemLog())
        guard text.bytes.first(where: { !$0.isBlank && $0 != .newline }) != .openBracket else { return true }
        if file.fileExtension == "json", isSchema(text) { return true }
        if text.bytes.count <= 1 << 20, let root = try? FileNode(parsing: text, log: ProblemLog()),
            SharedKeys.isShared(root)
        {
            return true
        }
        return (try? stream.advance()) != nil && (try? stream.advance()) != nil && stream.event.kind == .listStart
    }

    private static func isSchema(_ text: SourceText) -> Bool {
        guard text[text.bytes.indices].contains("://json-schema.org/"),
            let root = try? FileNode(parsing: text, log: ProblemLog()), root["sections"] == nil
        else { return false }
        return root["$schema"]?.scalar?.contains("://json-schema.org/") ?? false
    }

    private mutating func read(_ bytes: [UInt8], file: FileName, in reading: Reading) throws {
        let start: String = "a scene is a map with 'sections'; it can take its items from a data file with {from: FILE}"
        guard !TableReader.extensions.contains(file.fileExtension) else {
            throw Place(file).error(.notAScene, "the file is a table of data, not a scene", hint: start)
        }
        let root = try FileNode(parsing: SourceText(bytes, file: file), log: reading.log)
        guard root.entries != nil || root.isBroken else {
            let content: String = root.isBlank ? "is empty" : "holds \(root.summary), not a scene"
            throw root.place.error(.notAScene, "the file \(content)", hint: start)
        }
        // The keys of another version are not ours to judge.
        if let version = root["version"] { _ = try SceneKeys.version.read(version, in: reading) }
        reading.data.scene = root
        scene.folder = reading.data.folder
        scene.span = root.span
        var includes = Includes(in: reading)
        includes.follow(root, chain: [file])
        includes.apply(to: &scene)
        self = try SceneKeys.form.read(root, into: self, in: reading)
        scene.strings.languageMaps = reading.languageMaps
        if reading.log.errorCount > 0 { reportNames(of: root, in: reading) }
    }

    /// The scene will never be used, so this is the only run in which its wrong names can be reported.
    private func reportNames(of root: FileNode, in reading: Reading) {
        for problem in NameCheck(scene: scene, root: root, reading: reading).errors {
            if !reading.log.hasError(like: problem) { reading.log.add(problem) }
        }
    }
}
