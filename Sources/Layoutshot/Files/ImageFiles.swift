import Foundation

/// Reads the files of a scene's images.
enum ImageFiles {
    /// Room for 100 megapixels that do not compress.
    private static let byteLimit: Int = 512 << 20

    /// A PDF comes back as SVG.
    static func read(_ path: String) throws -> Data {
        guard !path.utf8.contains(0), let status = FileStatus(path) else {
            throw failure(path, "there is no such file", hint: hint(forMissing: path))
        }
        // Reading a pipe or a device might never end.
        guard status.kind == .file else { throw failure(path, "it is not a regular file") }
        guard status.byteCount <= byteLimit else { throw failure(path, "it is larger than the limit of 512 MiB") }
        // The bytes are copied, since a mapped file that an editor shortens would crash us.
        guard let data = FileManager.default.contents(atPath: path) else {
            throw failure(path, access(path, R_OK) == 0 ? "the disk failed" : "permission denied")
        }
        return data.starts(with: "%PDF".utf8) ? try PDFConverter.svg(ofFile: path) : data
    }

    private static func hint(forMissing path: String) -> String {
        if path.contains("://") { return "images are never downloaded; save it beside the scene" }
        let neighbours: [String] =
            (try? FileManager.default.contentsOfDirectory(atPath: FilePaths.folder(of: path))) ?? []
        let near: String? = Suggestion.nearest(to: FilePaths.name(of: path), among: neighbours.prefix(10_000))
        return near.map { "did you mean '\($0)'?" }
            ?? "paths start from the folder of the file that holds them; 'placeholder' draws art"
    }

    private static func failure(_ path: String, _ reason: String, hint: String? = nil) -> LayoutshotError {
        LayoutshotError(.unreadableImage, "cannot read the image '\(path)': \(reason)", hint: hint)
    }
}
