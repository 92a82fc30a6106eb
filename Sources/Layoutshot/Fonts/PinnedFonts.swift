import LayoutshotCairo
import LayoutshotPixels

/// A project's own copies of Inter and Noto, which every scene below their folder's parent uses.
package enum PinnedFonts {
    package static let folderName: String = "layoutshot-fonts"

    /// The folder of pinned fonts that is in `place`, or in the nearest folder above it that has one.
    package static func folder(atOrAbove place: String) -> String? {
        FilePaths.ancestors(of: place).lazy.map { FilePaths.join($0, folderName) }
            .first { FileStatus($0)?.kind == .folder }
    }
}

extension FontLibrary {
    private static let libraries: SharedCache<[String], FontLibrary> = .init(budget: 16) { _ in 1 }

    /// For all scenes of a project that have no fonts of their own, so that a process opens and hashes each font once.
    static func shared(pinnedFolder: String?) throws -> FontLibrary {
        let key: [String] = try pinnedFolder.map { try [$0] + FilePaths.names(in: $0) } ?? []
        return try libraries.value(for: key) { try FontLibrary(pinnedFolder: pinnedFolder) }
    }
}

extension Scene {
    /// The scene's own fonts, then the pinned ones, then the machine's.
    func fontLibrary(pinnedFolder: String?) throws -> FontLibrary {
        try FontLibrary(files: fontPaths, namedOnly: fontPaths.suffix(extraFonts.count), pinnedFolder: pinnedFolder)
    }
}
