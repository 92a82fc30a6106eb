import Foundation
import Layoutshot

/// Draws one scene in a child process, and again in another to see whether its picture is steady.
struct SceneRun {
    /// How long each still may take, in seconds.
    static let timeLimit: Int = 120

    let name: String
    let request: PreviewRequest

    func outcome() throws -> Outcome {
        let job = SceneJob(name: name, folder: FileManager.default.currentDirectoryPath + "/Previews")
        let check = SceneJob(name: name, folder: NSTemporaryDirectory() + "/layoutshot-\(UUID().uuidString)")
        defer { try? FileManager.default.removeItem(atPath: check.folder) }
        let files: [String] = request.files(for: name).map(\.name)
        // An old picture must not pass for that of a screen which now fails.
        for file in files { try? FileManager.default.removeItem(atPath: FilePaths.join(job.folder, file)) }
        let deadline: DispatchTime =
            request.isAnimated ? .distantFuture : .now() + .seconds(Self.timeLimit * files.count)
        let first: Child = try Child(job, words: request.words, isCheck: false)
        let second: Child? = request.drawsTwice ? try Child(check, words: request.words, isCheck: true) : nil
        let problem: String? = first.wait(until: deadline)
        _ = second?.wait(until: problem == nil ? deadline : .now())
        if let problem { report("\(name): error: \(problem)") }
        guard problem == nil else { return .failed }
        let status: Int32 = first.process.terminationStatus
        guard status == 0 else { return request.lints && status == Outcome.findings.rawValue ? .findings : .failed }
        let unsteady: String? = files.first { file in
            let paths: [String] = [job, check].map { FilePaths.join($0.folder, file) }
            return second != nil
                && FileManager.default.contents(atPath: paths[0]) != FileManager.default.contents(atPath: paths[1])
        }
        if let unsteady {
            let warning = Diagnostic(
                .warning, .uikitUnsteady, "\(unsteady) differs between two runs, so its snapshot would flake",
                hint:
                    "sort any Set or Dictionary that is iterated, or run the tests with SWIFT_DETERMINISTIC_HASHING=1; "
                    + "an address or another thread can do this too"
            )
            report("\(name): \(warning)")
        }
        return .done
    }
}

extension DiagnosticRule {
    static let uikitUnsteady: Self = .init("uikit-unsteady")
}

/// This program, started again for one job.
private struct Child {
    let process: Process = .init()
    private let ended: DispatchSemaphore = .init(value: 0)

    /// - Parameter isCheck: Whether it is the second run, which is silent and has other hash values.
    init(_ job: SceneJob, words: [String], isCheck: Bool) throws {
        var environment: [String: String] = ProcessInfo.processInfo.environment.merging(job.environment) { $1 }
        environment["SWIFT_DETERMINISTIC_HASHING"] = isCheck ? nil : "1"
        // With the backtracer off, a trap prints a hundred bare addresses that bury its message.
        let quiet: String = "enable=yes,interactive=no,symbolicate=off,output-to=/dev/null"
        environment["SWIFT_BACKTRACE"] = (isCheck ? nil : environment["SWIFT_BACKTRACE"]) ?? quiet
        process.executableURL = Bundle.main.executableURL
        process.arguments = words
        process.environment = environment
        if isCheck {
            process.standardOutput = FileHandle.nullDevice
            process.standardError = FileHandle.nullDevice
        }
        process.terminationHandler = { [ended] _ in ended.signal() }
        try process.run()
    }

    /// What stopped it, unless it ended by itself.
    func wait(until deadline: DispatchTime) -> String? {
        guard ended.wait(timeout: deadline) == .success else {
            kill(process.processIdentifier, SIGKILL)
            ended.wait()
            return "this screen was stopped after \(SceneRun.timeLimit) s for each picture; look for a loop or a wait"
        }
        guard process.terminationReason == .uncaughtSignal else { return nil }
        return "this screen trapped (signal \(process.terminationStatus)); for a backtrace, run "
            + "SWIFT_BACKTRACE=enable=yes swift run preview --only NAME"
    }
}
