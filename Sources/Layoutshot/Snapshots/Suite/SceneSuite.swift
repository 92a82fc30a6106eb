import Foundation
import LayoutshotSceneFile

/// The scene files under some paths, each with the folder of its references.
package struct SceneSuite {
    struct Member {
        let path: String
        let folder: String

        func plan() throws -> SnapshotPlan {
            let scene = try Scene(contentsOfFile: path)
            return try scene.reportingErrors { try SnapshotPlan(scene, folder: folder) }
        }
    }

    static let extensions: [String] = ["yaml", "yml", "json"]

    let paths: [String]
    /// Sorted by folder, so that every shard numbers snapshots alike.
    let members: [Member]
    let store: ReferenceStore

    /// Throws when a path holds no scene, or two scenes would share a folder.
    ///
    /// - Parameters:
    ///   - paths: Files and folders; none for `Fixtures`.
    ///   - store: Where the references are.
    ///   - skipped: Other folders that hold no scenes.
    package init(paths: [String], store: ReferenceStore, skipping skipped: [String] = []) throws {
        self.paths = paths.isEmpty ? [ReferenceStore.defaultScenesFolder] : paths
        self.store = store
        // A scene that a bad edit turned into a list still has references, and must fail rather than drop out.
        func hasReferences(_ file: String) throws -> Bool {
            try store.owners(ofFolder: store.folder(forScene: file)).contains {
                FileStatus($0)?.identity == FileStatus(file)?.identity
            }
        }
        let found: [Member] = try self.paths
            .flatMap { try Self.scenes(under: $0, skipping: skipped + [store.path], keepingDataIf: hasReferences) }
            .map { Member(path: $0, folder: store.folder(forScene: $0)) }
        members = try found.grouped { FilePaths.caseless($0.folder) }.map { rivals in
            guard
                let other = rivals.first(where: {
                    FileStatus($0.path)?.identity != FileStatus(rivals[0].path)?.identity
                })
            else { return rivals[0] }
            throw store.collision(of: rivals[0].path, with: other.path, inFolder: other.folder)
        }.sorted { $0.folder < $1.folder }
    }

    /// The scene files at or under `path`, leaving out data files and the folders `skipped`. Throws when there is none.
    package static func scenes(
        under path: String, skipping skipped: [String], keepingDataIf isKept: (String) throws -> Bool = { _ in false }
    ) throws -> [String] {
        guard let status = FileStatus(path) else {
            throw LayoutshotError(
                .noScenes, "there is no file or folder '\(path)'", hint: "name a scene, or a folder of scenes")
        }
        let files: [String] =
            status.kind != .folder
            ? [path]
            : try FilePaths.files(under: path, skipping: skipped).filter {
                extensions.contains(FilePaths.fileExtension(of: $0))
            }
        let scenes: [String] = try files.filter { try !SceneDocument.isData(atPath: $0) || isKept($0) }
        guard scenes.isEmpty else { return scenes }
        throw LayoutshotError(
            .noScenes, "no scene was found in '\(path)'",
            hint: "a scene is a .yaml, .yml or .json file whose top level is a map")
    }

    /// The files of references that came from scenes under the paths and are no longer produced, and the scenes' warnings.
    ///
    /// Throws if any scene cannot be laid out, since all its references would seem obsolete.
    package func obsoleteFiles() throws -> (files: [String], warnings: [Diagnostic]) {
        var files: [String] = []
        var warnings: [Diagnostic] = []
        var errors: [Diagnostic] = []
        for member in members {
            do {
                let plan: SnapshotPlan = try member.plan()
                files += try store.obsoleteFiles(of: plan, scene: member.path)
                warnings += plan.log.warnings
            } catch let error as LayoutshotError where error.cause == .input {
                errors += error.diagnostics
            }
        }
        guard errors.isEmpty else {
            throw LayoutshotError(
                errors + [Diagnostic(.error, .pruneRefused, "nothing is pruned while a scene has errors")])
        }
        return (try (files + orphanedFiles()).sorted(), warnings)
    }

    /// The files of references whose scenes were under the paths and are gone.
    func orphanedFiles() throws -> [String] { try store.orphanedFiles(under: paths, living: members.map(\.folder)) }

    /// Removes what `obsoleteFiles` found, and the folders that this empties.
    package func remove(_ files: [String]) throws { try store.remove(files) }
}
