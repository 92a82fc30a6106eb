import LayoutshotPixels

/// What an animation is written as.
public enum AnimationFormat: String, CaseIterable, Hashable, Sendable {
    /// 255 colours, dithered; at most 50 frames a second, and 1x unless a scale is given.
    case gif
    /// An animated PNG, with every pixel exact; at most 90 frames a second, and 1x unless a scale is given.
    case apng
    /// H.264, through ffmpeg.
    case mp4
    /// VP9, through ffmpeg.
    case webm
    /// A numbered PNG for each frame.
    case frames
    /// One PNG that shows some of the frames side by side with their times; 1x unless a scale is given.
    case filmstrip
}

extension AnimationFormat {
    /// The format that `output` asks for by its name. A stream has none, and takes `chosen`, or GIF.
    package init(for output: String, chosen: AnimationFormat?) throws {
        let fitting: [AnimationFormat] = try Self.formats(fitting: output)
        guard let format = chosen ?? fitting.first else {
            throw LayoutshotError(
                .unknownFormat, "the name '\(output)' asks for no format of animation",
                hint:
                    "end it with .gif, .apng, .mp4 or .webm, with / for a folder of frames, or with .png for a filmstrip"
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

    /// Browsers play a file with more frames a second too slowly.
    var highestFrameRate: Int {
        self == .gif ? GIFStream.highestFrameRate : self == .apng ? APNGStream.highestFrameRate : .max
    }

    /// Pixels.
    var longestSide: Int { self == .gif ? GIFStream.longestSide : self == .mp4 || self == .webm ? 16_384 : .max }

    /// Only video makes use of scrolling, so the other single files would be huge at a device's scale.
    var defaultsToOnePixelAPoint: Bool { self == .gif || self == .apng || self == .filmstrip }

    private static func formats(fitting output: String) throws -> [AnimationFormat] {
        if OutputNames.isFolder(output) { return [.frames] }
        if FileStatus(output)?.kind == .folder {
            throw LayoutshotError(
                .outputIsFolder, "the output '\(output)' is a folder",
                hint: "to write frames into it, end it with a slash")
        }
        let files: [AnimationFormat] = [.gif, .apng, .mp4, .webm]
        let ending: String = FilePaths.fileExtension(of: output)
        if ending == "png" {
            return try AnimationNames.pattern(output).uses("index") ? [.frames] : [.filmstrip, .apng]
        }
        if let named = files.first(where: { $0.rawValue == ending }) { return [named] }
        return OutputFile.isStream(output) ? files + [.filmstrip] : []
    }
}
