import Foundation

/// The scenes under some paths, read and ready to be linted, each with the path of its picture.
package struct LintRun {
    package private(set) var scenes: [(scene: Scene, picture: String?)] = []
    /// Why other scenes could not be read.
    package private(set) var failures: [LayoutshotError] = []

    /// Throws if a path holds no scene, or if the pictures cannot be written.
    ///
    /// - Parameters:
    ///   - paths: Files and folders; none for `Fixtures`.
    ///   - output: A file, a folder or a pattern with `{scene}`; nil for no pictures.
    package init(paths: [String], output: String?) throws {
        let inputs = InputFiles()
        let pattern: OutputPattern? = try output.map {
            try OutputPattern(OutputNames.isFolder($0) ? FilePaths.join($0, "{scene}.png") : $0, fields: ["scene"])
        }
        for path in try Self.scenePaths(under: paths) {
            do {
                let scene = try Scene(contentsOfFile: path, inputs: inputs)
                inputs.add(scene.inputPaths)
                scenes.append((scene, pattern?.expand { _ in scene.name }))
            } catch let error as LayoutshotError {
                failures.append(error)
            }
        }
        let pictures: [String] = scenes.compactMap(\.picture)
        for picture in pictures { _ = try PictureKind(for: picture, chosen: nil) }
        try OutputCheck.verify(
            pictures, inputs: inputs.paths, collisionHint: "write to a folder (out/) or a pattern such as '{scene}.png'"
        )
    }

    private static func scenePaths(under paths: [String]) throws -> [String] {
        var seen: Set<String> = []
        return try (paths.isEmpty ? [ReferenceStore.defaultScenesFolder] : paths)
            .flatMap { try SceneSuite.scenes(under: $0, skipping: [SnapshotPolicy.defaultSnapshotsFolder]) }
            .filter { seen.insert(FilePaths.resolve($0)).inserted }
    }
}
