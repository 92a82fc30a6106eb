import Foundation
import LayoutshotCairo

/// What this machine has for Layoutshot to draw with.
package struct Installation {
    /// A library, a font or a program.
    package struct Part {
        package let name: String
        /// A version or a path; nil when it is missing.
        package let found: String?
        /// The Debian package that has it, when it can be missing.
        package let package: String?
        /// Whether no text at all can be drawn without it.
        package let isRequired: Bool
    }

    package let libraries: [Part]
    package let fonts: [Part]
    package let programs: [Part]
    /// The fonts that scenes in the working directory use in place of the machine's.
    package let pinnedFolder: String? = PinnedFonts.folder(atOrAbove: ".")

    package init() throws {
        libraries = Libraries.versions.map { Part(name: $0.name, found: $0.version, package: nil, isRequired: true) }
        fonts = try FontLibrary(pinnedFolder: pinnedFolder).defaultFonts().enumerated().map { place, font in
            let found: String? = font.file.map { "\($0.path) (sha256 \($0.sha256.prefix(12)))" }
            return Part(name: font.purpose, found: found, package: font.package, isRequired: place == 0)
        }
        programs = [
            Part(
                name: "ffmpeg, for MP4 and WebM", found: Self.find(program: "ffmpeg"), package: "ffmpeg",
                isRequired: false),
            Part(
                name: "librsvg, for SVG and PDF images", found: SVGLibrary.shared?.version, package: "librsvg2-2",
                isRequired: false),
            Part(
                name: "pdftocairo, for PDF images", found: Self.find(program: PDFConverter.program),
                package: "poppler-utils", isRequired: false),
        ]
    }

    /// The path of the first executable file called `program` in the folders of `PATH`.
    package static func find(program: String) -> String? {
        ProcessInfo.processInfo.environment["PATH"]?.split(separator: ":").lazy.map { "\($0)/\(program)" }
            .first { FileStatus($0)?.kind == .file && access($0, X_OK) == 0 }
    }
}
