/// A kind of picture file.
public enum PictureFormat: String, CaseIterable, Hashable, Sendable {
    /// Pixels; one picture a file.
    case png
    /// Vectors with selectable text; a page for each picture.
    case pdf
    /// Vectors; one picture a file.
    case svg
}

extension PictureFormat {
    /// The format that `output` asks for by its extension. Folders and streams have none, and take `chosen`, or PNG.
    package init(for output: String, chosen: PictureFormat?) throws {
        if OutputNames.isFolder(output) || OutputFile.isStream(output) {
            self = chosen ?? PictureFormat(rawValue: FilePaths.fileExtension(of: output)) ?? .png
            return
        }
        if FileStatus(output)?.kind == .folder {
            throw LayoutshotError(
                .outputIsFolder, "the output '\(output)' is a folder", hint: "to write into it, end it with a slash")
        }
        let ending: String = FilePaths.fileExtension(of: output)
        guard let format = PictureFormat(rawValue: ending) ?? chosen else {
            let moves: Bool = ["gif", "apng", "mp4", "webm"].contains(ending)
            throw LayoutshotError(
                .unknownFormat, "the name '\(output)' asks for no format that can be rendered",
                hint: moves
                    ? "use 'layoutshot animate' for .\(ending)"
                    : "end it with .png, .pdf or .svg, or with / for a folder")
        }
        if let chosen, chosen != format {
            throw LayoutshotError(
                .unknownFormat, "the format is \(chosen.rawValue), but the output is named '\(output)'",
                hint: "end it with .\(chosen.rawValue)")
        }
        self = format
    }
}
