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

func run(job path: String) throws {
    let job = try JSONDecoder().decode([String: [String]].self, from: Data(contentsOf: URL(fileURLWithPath: path)))
    let module = AppModule(
        files: try job["originals", default: []].map(read), companions: try job["companions", default: []].map(read),
        dependencies: Set(job["dependencies", default: []]))
    for (file, copy) in zip(module.files, job["copies", default: []]) {
        // Errors, `#line` and `#fileID` then speak of the original.
        try write(Array("#sourceLocation(file: \(literal(file.path)), line: 1)\n".utf8) + file.rewritten, to: copy)
    }
    let generated: [String] = [
        module.supportFile(module: job["module"]?.first ?? "", resources: job["resources"]?.first),
        AssetSymbols.code(for: job["assets", default: []], in: module),
    ]
    for (text, path) in zip(generated, job["generated", default: []]) { try write(text.utf8, to: path) }
}

do {
    try CommandLine.arguments.dropFirst().forEach(run)
} catch {
    FileHandle.standardError.write(Data("error: the app's files could not be copied: \(error)\n".utf8))
    exit(1)
}
