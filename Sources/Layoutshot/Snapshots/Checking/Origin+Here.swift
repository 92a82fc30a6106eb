import LayoutshotCairo
import LayoutshotDisplay

extension Origin {
    /// What this machine draws `picture` with.
    ///
    /// - Parameters:
    ///   - source: Who asked for it.
    ///   - picture: Its fonts are hashed.
    ///   - fonts: The library that draws it.
    ///   - ownFonts: The paths of the scene's own fonts.
    init(source: Source?, picture: DisplayList, fonts: FontLibrary, ownFonts: [String]) throws {
        let own = Set<String>(ownFonts.map(FilePaths.resolve))
        let files: [Dependency] = try fonts.files(usedBy: picture).map {
            Dependency(
                own.contains(FilePaths.resolve($0.path)) ? .sceneFont : .font, name: $0.name,
                version: String($0.sha256.prefix(16)))
        }
        let libraries: [Dependency] = (Libraries.versions + Libraries.indirectVersions).map {
            Dependency(.library, name: $0, version: $1)
        }
        self.init(
            source: source,
            dependencies: [
                Dependency(.tool, name: "Layoutshot", version: Release.version),
                .drawing(revision: Release.drawingRevision),
            ] + libraries + files)
        fontFilesAtHand = fonts.fileNames
    }
}
