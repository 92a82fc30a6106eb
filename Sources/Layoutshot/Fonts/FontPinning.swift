import Foundation
import LayoutshotCairo

/// What `layoutshot pin` copies into a project: every weight of each installed family that its snapshots use.
package struct FontPinning {
    private static let noticesName: String = "NOTICES.txt"

    package let folder: String
    /// Those that are not there yet.
    package let fonts: [UnpinnedFont]
    package private(set) var warnings: [Diagnostic] = []

    /// - Parameters:
    ///   - paths: Scene files and folders of them; none for `Fixtures`, if there is such a folder.
    ///   - store: Its references name the fonts of Swift tests too.
    ///   - project: Where to make the folder, unless there is one in it or above it.
    ///   - allowsOtherFonts: Whether to go on when the references were recorded with fonts that are not here.
    package init(paths: [String], store: ReferenceStore, project: String = ".", allowsOtherFonts: Bool) throws {
        let existing: String? = PinnedFonts.folder(atOrAbove: project)
        folder = existing ?? FilePaths.join(project, PinnedFonts.folderName)
        let library = try FontLibrary(pinnedFolder: existing)
        let recorded: (families: Set<String>, absent: [String]) = try Self.recordedFonts(in: store, library: library)
        guard recorded.absent.isEmpty || allowsOtherFonts else {
            throw LayoutshotError(
                .otherFonts,
                "the references were recorded with fonts that this machine does not have, or has in another release: "
                    + recorded.absent.joined(separator: ", "),
                hint: "pin where they were recorded; or add --force to pin this machine's, and record again")
        }
        let hasScenes: Bool = !paths.isEmpty || FileStatus(ReferenceStore.defaultScenesFolder) != nil
        let members: [SceneSuite.Member] = hasScenes ? try SceneSuite(paths: paths, store: store).members : []
        var families: Set<String> = recorded.families.union([FontLibrary.defaultFamily])
        for member in members { families.formUnion(try Self.families(of: member)) }
        var seen: Set<String> = []
        fonts = families.sorted().flatMap(library.unpinnedFonts).filter { seen.insert($0.path).inserted }
        guard existing != nil || !fonts.isEmpty else {
            throw LayoutshotError(
                .otherFonts, "the font Inter is not installed, so there is nothing to pin",
                hint: "install the package fonts-inter", cause: .environment)
        }
        let root: String = FilePaths.folder(of: folder)
        warnings = members.filter { FilePaths.parts(of: $0.path, inside: root) == nil }.map {
            Diagnostic(
                .warning, .unpinnedFont, "'\($0.path)' is outside this project, so it will not use the pinned fonts",
                hint: "pin from a folder above all the scenes")
        }
    }

    /// Copies the fonts, and adds their notices to the folder's. No font that is there is replaced.
    package func write() throws {
        var names = Set<String>(try FilePaths.names(in: folder).map(FilePaths.caseless))
        // Half a family would stand for all of it, so no file takes its place until all are written.
        let copies: [OutputFile] = try fonts.map { font in
            let name: String = FilePaths.name(of: font.path)
            guard names.insert(FilePaths.caseless(name)).inserted else {
                throw LayoutshotError(
                    .otherFonts, "another font is already pinned as '\(name)'", hint: "rename '\(font.path)'")
            }
            let copy = try OutputFile(FilePaths.join(folder, name))
            try copy.write(StoredFile.require(font.path, hint: "install it again"))
            return copy
        }
        guard !copies.isEmpty else { return }
        let noticesPath: String = FilePaths.join(folder, Self.noticesName)
        let earlier: Data =
            try StoredFile.read(noticesPath)
            ?? Data("'layoutshot pin' copied these fonts. Each states its copyright and licence as follows.\n".utf8)
        let notices: [String] = fonts.grouped(by: \.family).map {
            "\n" + ([$0[0].family] + $0[0].notices).joined(separator: "\n") + "\n"
        }
        try OutputFile.write(earlier + Data(notices.joined().utf8), to: noticesPath)
        for copy in copies { try copy.commit(replacing: false) }
    }

    /// Lays out every snapshot, since text that is only measured, out of view, is in no reference.
    private static func families(of member: SceneSuite.Member) throws -> Set<String> {
        let plan: SnapshotPlan = try member.plan()
        let checksums = PictureChecksums(renderer: plan.resources.renderer)
        let library: FontLibrary = plan.resources.renderer.fonts
        for entry in plan.entries {
            _ = try library.files(
                usedBy: plan.capture(entry, checksums: checksums, jobs: SceneResources.jobCount(nil)).picture)
        }
        return library.installedFamiliesInUse
    }

    private static func recordedFonts(in store: ReferenceStore, library: FontLibrary) throws
        -> (families: Set<String>, absent: [String])
    {
        var recorded: Set<Origin.Dependency> = []
        for path in try FilePaths.files(under: store.path) where path.hasSuffix(".txt") {
            guard let bytes = try StoredFile.read(path), FramesFile.isReference(bytes) else { continue }
            recorded.formUnion(try FramesFile.origin(of: bytes, path: path).dependencies.filter { $0.kind == .font })
        }
        var families: Set<String> = []
        var absent: Set<String> = []
        for font in recorded {
            if let family = try library.family(ofFile: font.name, digest: font.version) {
                families.insert(family)
            } else {
                absent.insert(font.name)
            }
        }
        return (families, absent.sorted())
    }
}

extension DiagnosticRule {
    package static let otherFonts: Self = .init("other-fonts")
}
