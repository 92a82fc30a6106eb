import CCairo
import Foundation
import LayoutshotDisplay

/// A font file, with a digest that tells its versions apart.
package struct FontFile: Hashable, Sendable {
    package let path: String
    /// In lower-case hexadecimal.
    package let sha256: String

    /// The last part of the path.
    package var name: String { String(path.split(separator: "/").last ?? "") }
}

extension FontLibrary {
    /// The files that the text of `list` is drawn from, sorted by name. Each file is hashed once for a library.
    package func files(usedBy list: DisplayList) throws -> [FontFile] {
        var texts: Set<TextBlock> = []
        for layer in list.layers { layer.collectTexts(into: &texts) }
        let paths = Set<String>(try texts.flatMap { try FontChain.all(for: $0, in: self).flatMap(\.faces) }.map(\.path))
        return try paths.map(file).sorted { ($0.name, $0.path) < ($1.name, $1.path) }
    }

    /// One file from each font package; nil where the package is missing.
    package func defaultFonts() -> [(purpose: String, package: String, file: FontFile?)] {
        let packages: [(purpose: String, package: String, family: String)] = [
            ("Latin, Greek and Cyrillic", "fonts-inter", Self.defaultFamily),
            ("Arabic, Hebrew, Thai and other scripts", "fonts-noto-core", "Noto Sans"),
            ("Emoji", "fonts-noto-color-emoji", "Noto Color Emoji"),
            ("Chinese, Japanese and Korean", "fonts-noto-cjk", "Noto Sans CJK SC"),
        ]
        return packages.map { purpose, package, family in
            (purpose, package, find { $0.face(of: family, weight: 400) }.flatMap { try? file(at: $0.path) })
        }
    }

    func file(at path: String) throws -> FontFile {
        let digest: String = try digests.value(for: Exact(path)) {
            guard let bytes = try? Data(contentsOf: URL(fileURLWithPath: path), options: .alwaysMapped),
                let text = bytes.withUnsafeBytes({
                    g_compute_checksum_for_data(
                        LAYOUTSHOT_G_CHECKSUM_SHA256, $0.baseAddress?.assumingMemoryBound(to: UInt8.self), $0.count)
                })
            else { throw DrawingError("cannot read the font file '\(path)'", isEnvironmental: true) }
            defer { g_free(text) }
            return String(cString: text)
        }
        return FontFile(path: path, sha256: digest)
    }
}

extension Layer {
    fileprivate func collectTexts(into texts: inout Set<TextBlock>) {
        switch content {
        case .drawing(let drawing): for command in drawing.commands { command.collectTexts(into: &texts) }
        case .group(let layers): for layer in layers { layer.collectTexts(into: &texts) }
        }
    }
}

extension Command {
    fileprivate func collectTexts(into texts: inout Set<TextBlock>) {
        switch self {
        case .text(let text, _, _): texts.insert(text)
        default: for command in parts { command.collectTexts(into: &texts) }
        }
    }
}
