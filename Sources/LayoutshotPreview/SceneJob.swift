import Foundation
import Layoutshot

/// The work of a child process: one scene's files. It is passed on in the environment.
struct SceneJob {
    private static let nameKey: String = "LAYOUTSHOT_PREVIEW_SCENE"
    private static let folderKey: String = "LAYOUTSHOT_PREVIEW_FOLDER"

    /// Nil in the process that the user started.
    static var current: SceneJob? {
        let environment: [String: String] = ProcessInfo.processInfo.environment
        return environment[nameKey].map { SceneJob(name: $0, folder: environment[folderKey] ?? ".") }
    }

    let name: String
    let folder: String

    var environment: [String: String] { [Self.nameKey: name, Self.folderKey: folder] }

    /// Whether every file was written.
    @MainActor
    func draw(_ original: Scene, as request: PreviewRequest) -> Bool {
        var reported: Set<String> = []
        var succeeded: Bool = true
        for (file, apply) in request.files(for: name) {
            let path: String = FilePaths.join(folder, file)
            var lines: [String]
            do {
                lines = try write(original.with(apply), to: path, as: request).map { "\($0)" }
                try FileHandle.standardOutput.write(contentsOf: Data("Wrote \(path)\n".utf8))
            } catch {
                lines = ["\(error)"]
                succeeded = false
            }
            for line in lines where reported.insert(line).inserted { report("\(name): \(line)") }
        }
        return succeeded
    }

    @MainActor
    private func write(_ scene: Scene, to path: String, as request: PreviewRequest) throws -> [Diagnostic] {
        if request.isAnimated { return try scene.animate(to: path).warnings }
        guard request.format == "json" else { return try scene.render(to: path).warnings }
        let frames: Frames = try scene.frames()
        try OutputFile.write(Data(frames.json.utf8), to: path)
        return frames.warnings
    }
}
