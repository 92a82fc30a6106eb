import LayoutshotPixels

/// Every format of an animation. `AnimationFormat` cannot list those that came after it, since a new case would break
/// the switches of programs that use it.
package enum AnimationKind: String, CaseIterable, Sendable {
    case gif, apng, webp, mp4, webm, frames, filmstrip
}

extension AnimationKind {
    /// The format that `output` asks for by its name. A stream has none, and takes `chosen`, or GIF.
    package init(for output: String, chosen: AnimationKind?) throws {
        let fitting: [AnimationKind] = try Self.formats(fitting: output)
        guard let format = chosen ?? fitting.first else {
            throw LayoutshotError(
                .unknownFormat, "the name '\(output)' asks for no format of animation",
                hint:
                    "end it with .gif, .apng, .webp, .mp4 or .webm, with / for a folder of frames, or with .png for a filmstrip"
            )
        }
        guard fitting.contains(format) || (fitting.isEmpty && format != .frames) else {
            let ending: String =
                format == .frames ? "/, or put {index} in it" : format == .filmstrip ? ".png" : ".\(format)"
            throw LayoutshotError(
                .unknownFormat, "the format is \(format), but the output is named '\(output)'",
                hint: "end it with \(ending)")
        }
        self = format
    }

    var isVideo: Bool { self == .mp4 || self == .webm }
    /// As it is named in a message.
    var title: String { self == .webp ? "WebP" : self == .webm ? "WebM" : rawValue.uppercased() }

    /// Browsers play a file with more frames a second too slowly.
    var highestFrameRate: Int {
        switch self {
        case .gif: GIFStream.highestFrameRate
        case .apng: APNGStream.highestFrameRate
        case .webp: WebPAnimation.highestFrameRate
        case .mp4, .webm, .frames, .filmstrip: .max
        }
    }

    /// Pixels.
    var longestSide: Int {
        switch self {
        case .gif: GIFStream.longestSide
        case .webp: WebPAnimation.longestSide
        case .mp4, .webm: 16_384
        case .apng, .frames, .filmstrip: .max
        }
    }

    /// Only video makes use of scrolling, so the other single files would be huge at a device's scale.
    var defaultsToOnePixelAPoint: Bool { !isVideo && self != .frames }

    private static func formats(fitting output: String) throws -> [AnimationKind] {
        if OutputNames.isFolder(output) { return [.frames] }
        if FileStatus(output)?.kind == .folder {
            throw LayoutshotError(
                .outputIsFolder, "the output '\(output)' is a folder",
                hint: "to write frames into it, end it with a slash")
        }
        let files: [AnimationKind] = [.gif, .apng, .webp, .mp4, .webm]
        let ending: String = FilePaths.fileExtension(of: output)
        if ending == "png" {
            return try AnimationNames.pattern(output).uses("index") ? [.frames] : [.filmstrip, .apng]
        }
        if let named = files.first(where: { $0.rawValue == ending }) { return [named] }
        return OutputFile.isStream(output) ? files + [.filmstrip] : []
    }
}
