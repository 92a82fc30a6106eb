import Foundation
import Layoutshot

/// How a scene's job ended. The raw value is the exit code.
enum Outcome: Int32 {
    case done, findings, failed
}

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

    /// Writes every file that it can.
    @MainActor
    func draw(_ original: Scene, as request: PreviewRequest) -> Outcome {
        var reported: Set<String> = []
        var outcome: Outcome = .done
        for (file, apply, overscroll) in request.files(for: name) {
            let path: String = FilePaths.join(folder, file)
            var lines: [String]
            do {
                let scene: Scene = original.with(apply)
                if request.lints {
                    let report: LintReport = try lint(scene, to: path)
                    lines = report.diagnostics.map { "\($0.namingRule)" }
                    if !report.isClean, outcome == .done { outcome = .findings }
                } else {
                    lines = try write(scene, overscroll: overscroll, to: path, as: request).map { "\($0)" }
                }
                try announce(path)
            } catch {
                lines = ["\(error)"]
                outcome = .failed
            }
            for line in lines where reported.insert(line).inserted { report("\(name): \(line)") }
        }
        return outcome
    }

    private func announce(_ path: String) throws {
        try FileHandle.standardOutput.write(contentsOf: Data("Wrote \(path)\n".utf8))
    }

    /// Writes the report as JSON, and a picture of its findings beside it.
    private func lint(_ scene: Scene, to path: String) throws -> LintReport {
        let picture: String = path.dropLast("json".count) + "png"
        try? FileManager.default.removeItem(atPath: picture)
        var report: LintReport = try scene.lint()
        report.name = name
        try OutputFile.write(Data(report.json.utf8), to: path)
        guard !report.isClean else { return report }
        try report.render(to: picture)
        try announce(picture)
        return report
    }

    @MainActor
    private func write(_ scene: Scene, overscroll: CGFloat, to path: String, as request: PreviewRequest) throws
        -> [Diagnostic]
    {
        if request.isAnimated { return try scene.animate(to: path).warnings }
        guard request.format == "json" else {
            var options = RenderOptions()
            options.overscrolls = [overscroll]
            return try scene.render(to: path, options: options).warnings
        }
        let frames: Frames = try scene.frames(overscroll: overscroll)
        try OutputFile.write(Data(frames.json.utf8), to: path)
        return frames.warnings
    }
}
