import Foundation
import LayoutshotPixels
import LayoutshotSceneFile

extension ReferenceStore {
    /// The files that came from a scene and that its plan no longer produces. Those of Swift assertions, of other
    /// scenes, and any that we cannot tell for ours, are left out.
    func obsoleteFiles(of plan: SnapshotPlan, scene: String) throws -> [String] {
        let produced = Set<String>(
            plan.entries.flatMap { [framesPath($0.name)] + ($0.checksPixels ? [picturePath($0.name)] : []) })
        let folder: String = FilePaths.join(path, plan.folder)
        return try FilePaths.names(in: folder).map { FilePaths.join(folder, $0) }.filter { file in
            guard !produced.contains(file), FileStatus(file)?.kind == .file else { return false }
            guard let frames = Self.framesFile(beside: file) else { return false }
            guard FileStatus(frames) != nil else { return try StoredFile.read(file).map(SealedPNG.hasSeal) ?? false }
            guard let owner = try sceneFile(namedIn: frames) else { return false }
            let identity: FileStatus.Identity? = FileStatus(owner)?.identity
            return identity == nil || identity == FileStatus(scene)?.identity
                || self.folder(forScene: owner) != plan.folder
        }
    }

    /// The files of scenes that were under one of `paths` and are gone.
    ///
    /// - Parameters:
    ///   - paths: Files and folders.
    ///   - living: The folders of the scenes that are there now.
    func orphanedFiles(under paths: [String], living: [String]) throws -> [String] {
        let livingFolders = Set<FileStatus.Identity?>(living.map { FileStatus(FilePaths.join(path, $0))?.identity })
        func isInRun(_ scene: String) -> Bool { paths.contains { FilePaths.parts(of: scene, inside: $0) != nil } }
        func isScene(_ scene: String) -> Bool {
            FileStatus(scene)?.kind == .file && !SceneDocument.isData(atPath: scene)
        }
        return try FilePaths.files(under: path).filter { file in
            let place: String = FilePaths.folder(of: file)
            // A damaged file cannot say whose it is.
            guard !livingFolders.contains(FileStatus(place)?.identity), let frames = Self.framesFile(beside: file),
                let owner = try? sceneFile(namedIn: frames)
            else { return false }
            if place == FilePaths.join(path, folder(forScene: owner)) { return isInRun(owner) && !isScene(owner) }
            // References that were moved or copied along with their scene still name its old place.
            let possible: [String] = scenePaths(forReferencesIn: place)
            return (isInRun(owner) || !isScene(owner)) && possible.contains(where: isInRun)
                && !possible.contains(where: isScene)
        }
    }

    /// Removes the files, and the folders that this empties.
    func remove(_ files: [String]) throws {
        // Sorted, a picture goes before the frames that say whose it is.
        for file in files.sorted() { try StoredFile.remove(file) }
        for var folder in Set(files.map(FilePaths.folder)) {
            UnfinishedFiles.removeAbandoned(in: folder)
            while FilePaths.parts(of: folder, inside: path)?.isEmpty == false, rmdir(folder) == 0 {
                folder = FilePaths.folder(of: folder)
            }
        }
    }

    /// Removes the reference of a scene that was renamed, unless it has changed or the scene is there again.
    func remove(_ former: SnapshotResult.Former) throws {
        let hasPicture: Bool = former.checksums.picture != nil
        guard let scene = try? sceneFile(namedIn: framesPath(former.name)), FileStatus(scene) == nil,
            try read(former.name, withPicture: hasPicture).checksums == former.checksums
        else { return }
        try remove([framesPath(former.name)] + (hasPicture ? [picturePath(former.name)] : []))
    }

    /// Where a scene would be if `folder(forScene:)` gave it the references in `place`.
    private func scenePaths(forReferencesIn place: String) -> [String] {
        guard let name = FilePaths.parts(of: place, inside: path)?.joined(separator: "/") else { return [] }
        return [FilePaths.folder(of: FilePaths.resolve(path)), "."].flatMap { root in
            [name, "\(Self.defaultScenesFolder)/\(name)"].flatMap { stem in
                SceneSuite.extensions.map { FilePaths.join(root, "\(stem).\($0)") }
            }
        }
    }

    /// The scene files, still in their place, that the references in `folder` came from.
    func owners(ofFolder folder: String) throws -> [String] {
        let place: String = FilePaths.join(path, folder)
        var seen: Set<String> = []
        // A damaged reference is reported when its own snapshot is checked.
        return try FilePaths.names(in: place).filter { $0.hasSuffix(".txt") }
            .compactMap { try? sceneFile(namedIn: FilePaths.join(place, $0)) }
            .filter { seen.insert($0).inserted && FileStatus($0) != nil && self.folder(forScene: $0) == folder }
    }

    /// Throws if the references in `folder` belong to another scene, which need not be part of this run.
    func requireOwnership(ofFolder folder: String, by scene: String) throws {
        let identity: FileStatus.Identity? = FileStatus(scene)?.identity
        guard let other = try owners(ofFolder: folder).first(where: { FileStatus($0)?.identity != identity }) else {
            return
        }
        throw collision(of: scene, with: other, inFolder: folder)
    }

    func collision(of scene: String, with other: String, inFolder folder: String) -> LayoutshotError {
        LayoutshotError(
            .snapshotCollision,
            "'\(scene)' and '\(other)' would share the references in '\(FilePaths.join(path, folder))'",
            hint: "rename one of them")
    }

    private static func framesFile(beside file: String) -> String? {
        file.hasSuffix(".png") || file.hasSuffix(".txt") ? file.dropLast(3) + "txt" : nil
    }

    private func sceneFile(namedIn frames: String) throws -> String? {
        guard FileStatus(frames)?.kind == .file, let bytes = try StoredFile.read(frames), FramesFile.isReference(bytes),
            case .scene(let route) = try FramesFile.origin(of: bytes, path: frames).source
        else { return nil }
        return FilePaths.join(path, route)
    }
}
