import Foundation

/// Why a picture cannot be read or written. The layer that knows the file's name adds it.
package struct ImageError: Error, Hashable, Sendable {
    /// A clause such as "the file is empty".
    package var message: String
    package var hint: String?
    /// Whether the file is a Git LFS pointer, so that the picture only has to be fetched.
    package private(set) var isPointer: Bool = false

    package init(_ message: String, hint: String? = nil) {
        self.message = message
        self.hint = hint
    }

    static func truncated(_ format: String) -> ImageError {
        ImageError("the \(format) file is cut short", hint: "copy or export it again")
    }

    static func damaged(_ format: String, _ cause: String) -> ImageError {
        ImageError("the \(format) file is damaged (\(cause))", hint: "copy or export it again")
    }
}

extension ImageError {
    /// Says what a file that is not PNG, JPEG or WebP holds instead, judging by its first bytes.
    init(unreadable file: Data) {
        if file.isEmpty {
            self.init("the file is empty", hint: "copy or export it again")
        } else if file.has("version https://git-lfs") {
            self.init("the file is a Git LFS pointer, not the picture itself", hint: "run `git lfs pull`")
            isPointer = true
        } else if file.has("PNG", at: 1) {
            self = file.count < 8 ? .truncated("PNG") : .damaged("PNG", "its line endings were converted")
        } else if let format = Self.format(of: file) {
            self.init(
                "the file is in \(format) format, which is not read here", hint: "export it as PNG or JPEG")
        } else {
            self.init("the file is not a PNG or JPEG picture, nor another kind that is known")
        }
    }

    private static func format(of file: Data) -> String? {
        let marks: [(text: String, offset: Int, format: String)] = [
            ("ftypavi", 4, "AVIF"), ("ftyphe", 4, "HEIC"), ("ftypmif1", 4, "HEIC"), ("ftypmsf1", 4, "HEIC"),
            ("GIF8", 0, "GIF"), ("II*\0", 0, "TIFF"), ("MM\0*", 0, "TIFF"), ("BM", 0, "BMP"),
            ("%PDF", 0, "PDF"), ("8BPS", 0, "Photoshop"), ("JXL ", 4, "JPEG XL"),
        ]
        if let mark = marks.first(where: { file.has($0.text, at: $0.offset) }) { return mark.format }
        let start: String = String(decoding: file.prefix(512), as: UTF8.self).lowercased()
        return start.contains("<html") ? "HTML" : isSVG(file) ? "SVG" : nil
    }

    /// Whether the file is XML whose start has an `svg` element, and is no web page.
    package static func isSVG(_ file: Data) -> Bool {
        guard file.prefix(256).first(where: { $0 > 0x20 && $0 < 0x80 }) == UInt8(ascii: "<") else { return false }
        let start: String = String(decoding: file.prefix(8192), as: UTF8.self).lowercased()
        return start.contains("<svg") && !start.contains("<html")
    }
}
