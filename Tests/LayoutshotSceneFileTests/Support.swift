import Foundation
import LayoutshotLayout
import LayoutshotScene
import Testing

@testable import LayoutshotSceneFile

/// Reads a scene whose data files are given by name.
func read(_ text: String, name: String = "scene.yaml", files: [String: [UInt8]] = [:]) throws -> SceneDocument {
    try read(Array(text.utf8), name: name, files: files)
}

func read(_ bytes: [UInt8], name: String = "scene.yaml", files: [String: [UInt8]] = [:]) throws -> SceneDocument {
    let data = DataFiles { path, span in
        guard let bytes = files[path] else { throw LayoutshotError("missing-file", "no \(path)", span: span) }
        return bytes
    }
    return try SceneDocument(bytes: bytes, name: name, data: data)
}

/// The errors that `work` throws, or else its warnings and notes.
func diagnostics(of work: () throws -> SceneDocument) -> [Diagnostic] {
    do {
        return try work().warnings
    } catch {
        return (error as? LayoutshotError)?.diagnostics ?? []
    }
}

/// Checks that there is exactly one diagnostic, that it starts with `start` after the file's name, and says `words`.
func expectOne(_ found: [Diagnostic], _ start: String, _ words: String, at place: SourceLocation = #_sourceLocation) {
    let text: String = found.map(\.description).joined(separator: "\n")
    let isRight: Bool =
        found.count == 1 && text.drop { $0 != ":" }.dropFirst().hasPrefix(start) && text.contains(words)
        && found[0].hint != nil
    if !isRight { Issue.record("wanted one \(start) … \(words), got:\n\(text)", sourceLocation: place) }
}

func expectEqual<Value: Equatable>(_ found: Value, _ wanted: Value, at place: SourceLocation = #_sourceLocation) {
    if found != wanted { Issue.record("wanted \(wanted), got \(found)", sourceLocation: place) }
}

extension ValueReader {
    /// Reads a YAML fragment, and throws what is logged too.
    func read(_ yaml: String) throws -> Value {
        let reading = Reading()
        let node = try FileNode(
            parsing: SourceText(Array(yaml.utf8), file: FileName("value.yaml")), log: reading.log)
        guard let value = attempt(node, in: reading), reading.log.errorCount == 0 else {
            throw LayoutshotError(reading.log.diagnostics)
        }
        return value
    }
}

extension FileNode {
    /// Parses text that must have no errors.
    init(_ text: String, name: String = "tree.yaml") throws {
        let log = ProblemLog()
        try self.init(parsing: SourceText(Array(text.utf8), file: FileName(name)), log: log)
        if log.errorCount > 0 { throw LayoutshotError(log.diagnostics) }
    }

    /// The tree on one line, with each scalar between angle brackets.
    var outline: String {
        switch value {
        case .scalar(let text): "<\(text)>"
        case .list(let nodes): "[" + nodes.map(\.outline).joined(separator: " ") + "]"
        case .map(let entries): "{" + entries.map { "\($0.key)=\($0.value.outline)" }.joined(separator: " ") + "}"
        case .null: "null"
        case .broken: "broken"
        }
    }
}

extension SceneDocument {
    /// The fields of every item of the first section.
    var firstRecords: [[String: String]] {
        (0..<scene.sections[0].items.count).map { scene.sections[0].items[$0].fields }
    }
}

extension LayoutEnvironment {
    init(width: CGFloat, traits: Traits = Traits()) {
        self.init(containerSize: CGSize(width: width, height: 800), traits: traits)
    }
}
