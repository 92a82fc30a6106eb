import Foundation
import LayoutshotLayout
import LayoutshotScene

extension DiagnosticRule {
    static let includeCycle: Self = .init("include-cycle")
}

/// Follows `include` from file to file, and adds what they share to a scene.
struct Includes {
    private struct File {
        let root: FileNode
        /// As seen from the scene's folder.
        let folder: String
    }

    private let reading: Reading
    /// Each once, and after those that it includes.
    private var files: [File] = []
    private var visited: Set<String> = []

    init(in reading: Reading) {
        self.reading = reading
    }

    /// Reads the files that `root` names, and those that they name.
    ///
    /// - Parameter chain: The files that lead to `root`, and then its own.
    mutating func follow(_ root: FileNode, in folder: String = ".", chain: [FileName]) {
        reading.colorNames.formUnion(root["colors"]?.entries?.map(\.key) ?? [])
        guard let node = root["include"] else { return }
        let errorsBefore: Int = reading.log.errorCount
        for (path, span) in DataSource.path.oneOrMore.attempt(node, in: reading) ?? [] {
            add(FileName(path, in: folder), namedAt: span, chain: chain)
        }
        if reading.log.errorCount > errorsBefore { reading.failedKeys.insert("include") }
    }

    /// - Parameter name: As seen from the scene's folder.
    mutating func add(_ name: FileName, namedAt span: SourceSpan?, chain: [FileName]) {
        let file = FileName(name.path, in: reading.data.folder)
        guard let root = reading.attempt({ try open(file, namedAt: span, chain: chain) }) ?? nil else { return }
        follow(root, in: name.folder, chain: chain + [file])
        files.append(File(root: root, folder: name.folder))
    }

    /// What a later file shares replaces an earlier one's.
    func apply(to scene: inout Scene) {
        reading.data.included = files.map(\.root)
        let errorsBefore: Int = reading.log.errorCount
        for file in files {
            reading.includedFolder = file.folder
            scene =
                reading.attempt { [scene] in try SharedKeys.form.read(file.root, into: scene, in: reading) } ?? scene
            scene.includedTemplates.formUnion(file.root["templates"]?.entries?.map(\.key) ?? [])
        }
        reading.includedFolder = "."
        if reading.log.errorCount > errorsBefore { reading.failedKeys.insert("include") }
    }

    /// Nil for a file that has been read already.
    private mutating func open(_ file: FileName, namedAt span: SourceSpan?, chain: [FileName]) throws -> FileNode? {
        let identity: String = Self.identity(of: file)
        if let start = chain.firstIndex(where: { Self.identity(of: $0) == identity }) {
            throw LayoutshotError(
                .includeCycle, "\(file.name.quoted) includes itself",
                hint: (chain[start...] + [file]).map(\.name).joined(separator: " includes "), span: span)
        }
        guard visited.insert(identity).inserted else { return nil }
        guard visited.count <= FileLimits.includes else {
            throw LayoutshotError(
                .limit, "the scene includes more than the limit of \(FileLimits.includes) files", hint: "join some",
                span: span)
        }
        let text = try SourceText(reading.data.bytes(of: file, namedAt: span), file: file)
        let root = try FileNode(parsing: text, log: reading.log)
        guard root.entries != nil else {
            throw root.mismatch("a file to include", hint: "it is a map with 'templates', 'colors' or 'strings'")
        }
        return root
    }

    private static func identity(of file: FileName) -> String {
        URL(fileURLWithPath: file.path).resolvingSymlinksInPath().path
    }
}
