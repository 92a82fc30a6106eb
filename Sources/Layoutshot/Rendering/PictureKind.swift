import Foundation

/// Every format of a picture. `PictureFormat` cannot list those that came after it, since a new case would break the
/// switches of programs that use it.
package enum PictureKind: String, CaseIterable, Sendable {
    case png, pdf, svg, jpeg

    init(_ format: PictureFormat) {
        self = format == .png ? .png : format == .pdf ? .pdf : .svg
    }
}

extension PictureKind {
    package var hasPixels: Bool { self == .png || self == .jpeg }

    var fileExtension: String { self == .jpeg ? "jpg" : rawValue }

    package init?(fileExtension: String) {
        self.init(rawValue: fileExtension == "jpg" ? "jpeg" : fileExtension)
    }

    /// Throws when a picture of `size` points is too large for this format at `scale`.
    func check(size: CGSize, scale: CGFloat) throws {
        guard hasPixels else { return }
        try RunLimits.checkImage(size: size, scale: scale)
        let isTooLarge: Bool =
            max(size.width, size.height) * scale > 65_500 || RunLimits.pixelCount(size: size, scale: scale) > 100e6
        guard self == .jpeg, isTooLarge else { return }
        throw LayoutshotError(
            .limit, "the picture is over the limit of a JPEG, which is 100 megapixels and 65,500 pixels a side",
            hint: "lower --scale, or write a PNG")
    }

    /// The format that `output` asks for by its extension. Folders and streams have none, and take `chosen`, or PNG.
    package init(for output: String, chosen: PictureKind?) throws {
        if OutputNames.isFolder(output) || OutputFile.isStream(output) {
            self = chosen ?? PictureKind(fileExtension: FilePaths.fileExtension(of: output)) ?? .png
            return
        }
        if FileStatus(output)?.kind == .folder {
            throw LayoutshotError(
                .outputIsFolder, "the output '\(output)' is a folder", hint: "to write into it, end it with a slash")
        }
        let ending: String = FilePaths.fileExtension(of: output)
        guard let format = PictureKind(fileExtension: ending) ?? chosen else {
            let moves: Bool = ["gif", "apng", "webp", "mp4", "webm"].contains(ending)
            throw LayoutshotError(
                .unknownFormat, "the name '\(output)' asks for no format that can be rendered",
                hint: moves
                    ? "use 'layoutshot animate' for .\(ending)"
                    : "end it with .png, .jpg, .pdf or .svg, or with / for a folder")
        }
        if let chosen, chosen != format {
            throw LayoutshotError(
                .unknownFormat, "the format is \(chosen.rawValue), but the output is named '\(output)'",
                hint: "end it with .\(chosen.fileExtension)")
        }
        self = format
    }
}
