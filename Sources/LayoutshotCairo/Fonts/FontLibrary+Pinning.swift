import Foundation
import LayoutshotDisplay

/// A font file of this machine's that a project would need to draw alike on any other.
package struct UnpinnedFont: Sendable {
    package let path: String
    package let family: String
    /// The font's own statement of its copyright and licence.
    package let notices: [String]
}

extension FontLibrary {
    /// The names of the font files that are pinned or installed, in lower case.
    package var fileNames: Set<String> { Set(catalogs.flatMap(\.files).map(\.name)) }

    /// The installed families that text has been set in so far, for want of pinned ones.
    package var installedFamiliesInUse: Set<String> { familiesInUse.withLock { $0 } }

    /// The family of the pinned or installed file of that name whose SHA-256 starts with `digest`.
    package func family(ofFile name: String, digest: String) throws -> String? {
        let namesakes: [String] = catalogs.flatMap(\.files).filter { $0.name == name.lowercased() }.map(\.path)
        let path: String? = try namesakes.first { try file(at: $0).sha256.hasPrefix(digest) }
        return path.flatMap { installed.descriptions(inFile: $0).first?.family.name }
    }

    /// Every installed file that some weight or slant of `family` would be set in; none when the family is pinned.
    package func unpinnedFonts(of family: String) -> [UnpinnedFont] {
        guard pinned?.description(of: family, weight: 400) == nil else { return [] }
        var seen: Set<String> = []
        return [false, true].flatMap { isItalic in
            stride(from: 100, through: 900, by: 100).compactMap {
                installed.description(of: family, weight: $0, isItalic: isItalic)
            }
        }
        .filter { seen.insert($0.path).inserted }
        .map { UnpinnedFont(path: $0.path, family: $0.family.name, notices: $0.notices) }
    }

    /// The first face that `search` finds among the pinned fonts, and else among the installed ones.
    func find(_ search: (FontCatalog) -> Face?) -> Face? {
        if let face = pinned.flatMap(search) { return face }
        let face: Face? = search(installed)
        if let family = face?.families.first { familiesInUse.withLock { _ = $0.insert(family) } }
        return face
    }

    /// Whether the project has pinned its fonts, and `face` is not one of them or of the scene's.
    func isMissingFromPins(_ face: Face) -> Bool {
        guard let pinned else { return false }
        return !pinned.files.contains { $0.path == face.path } && installed.files.contains { $0.path == face.path }
            && !ownFamilies.joined().contains(face)
    }

    private var catalogs: [FontCatalog] { (pinned.map { [$0] } ?? []) + [installed] }
}
