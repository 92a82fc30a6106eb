// Run by the build plugin, with the path of a JSON file that lists what to read and write.
import Foundation
import LayoutshotRewriter

/// Leaves an unchanged file alone, so that the compiler does not build it again.
func write(_ bytes: some Sequence<UInt8>, to path: String) throws {
    let data = Data(bytes)
    if FileManager.default.contents(atPath: path) != data { try data.write(to: URL(fileURLWithPath: path)) }
}

func read(_ path: String) throws -> SourceFile {
    SourceFile(path: path, bytes: Array(try Data(contentsOf: URL(fileURLWithPath: path))))
}

/// The name of an asset's folder, after those of the folders around it that provide a namespace.
func nameWithNamespaces(ofSet path: String) -> String {
    let set = URL(fileURLWithPath: path)
    let folders: [URL] = (1..<max(1, set.pathComponents.count)).map { depth in
        (0..<depth).reduce(set) { url, _ in url.deletingLastPathComponent() }
    }
    let namespaces: [URL] = folders.prefix { $0.pathExtension != "xcassets" }.filter { folder in
        let data: Data? = FileManager.default.contents(atPath: folder.appendingPathComponent("Contents.json").path)
        let contents = data.flatMap { try? JSONSerialization.jsonObject(with: $0) } as? [String: [String: Any]]
        return contents?["properties"]?["provides-namespace"] as? Bool == true
    }
    return (namespaces.reversed() + [set]).map(\.lastPathComponent).joined(separator: "/")
}

func run(job path: String) throws {
    let job = try JSONDecoder().decode([String: [String]].self, from: Data(contentsOf: URL(fileURLWithPath: path)))
    let module = AppModule(
        files: try job["originals", default: []].map(read), companions: try job["companions", default: []].map(read),
        dependencies: Set(job["dependencies", default: []]))
    for (file, copy) in zip(module.files, job["copies", default: []]) {
        // Errors, `#line` and `#fileID` then speak of the original.
        try write(Array("#sourceLocation(file: \(literal(file.path)), line: 1)\n".utf8) + file.rewritten, to: copy)
    }
    let unlinked = try UnlinkedFiles(project: job["project"]?.first, linked: Set(job["linked", default: []]))
    for warning in unlinked.warnings(for: module) { FileHandle.standardError.write(Data("\(warning)\n".utf8)) }
    // The symbol of an asset that is not linked compiles too, and then warns with the name of its catalog.
    let assets: [String] = job["assets", default: []].map(nameWithNamespaces) + unlinked.resources.values.joined()
    let generated: [String] = [
        module.supportFile(
            module: job["module"]?.first ?? "", resources: job["resources"]?.first, unlinked: unlinked.resources),
        AssetSymbols.code(for: assets, in: module),
    ]
    for (text, path) in zip(generated, job["generated", default: []]) { try write(text.utf8, to: path) }
}

do {
    try CommandLine.arguments.dropFirst().forEach(run)
} catch {
    FileHandle.standardError.write(Data("error: the app's files could not be copied: \(error)\n".utf8))
    exit(1)
}
