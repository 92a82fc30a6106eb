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
        let first: ChildProcess = try start(job, isCheck: false)
        let second: ChildProcess? = request.drawsTwice ? try start(check, isCheck: true) : nil
        defer {
            for case let child? in [first, second] where child.isRunning {
                child.stop()
                child.wait()
            }
        }
        guard let status = exitStatus(of: first, by: deadline) else { return .failed }
        guard status == 0 else { return request.lints && status == Outcome.findings.rawValue ? .findings : .failed }
        _ = second?.wait(until: deadline)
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

    /// Starts this program again, for one job.
    ///
    /// - Parameter isCheck: Whether it is the second run, which is silent and has other hash values.
    private func start(_ job: SceneJob, isCheck: Bool) throws -> ChildProcess {
        var environment: [String: String] = ProcessInfo.processInfo.environment.merging(job.environment) { $1 }
        environment["SWIFT_DETERMINISTIC_HASHING"] = isCheck ? nil : "1"
        // With the backtracer off, a trap prints a hundred bare addresses that bury its message.
        let quiet: String = "enable=yes,interactive=no,symbolicate=off,output-to=/dev/null"
        environment["SWIFT_BACKTRACE"] = isCheck ? "enable=no" : environment["SWIFT_BACKTRACE"] ?? quiet
        return try ChildProcess(Bundle.main.executablePath ?? "", request.words) { process in
            process.environment = environment
            guard isCheck else { return }
            process.standardOutput = FileHandle.nullDevice
            process.standardError = FileHandle.nullDevice
        }
    }

    /// Nil, after saying why, unless the child ends by itself.
    private func exitStatus(of child: ChildProcess, by deadline: DispatchTime) -> Int32? {
        let problem: String
        switch child.wait(until: deadline) {
        case .exited(let status): return status
        case .signalled(let signal):
            problem =
                "trapped (signal \(signal)); for a backtrace, run SWIFT_BACKTRACE=enable=yes swift run preview --only NAME"
        case nil: problem = "was stopped after \(Self.timeLimit) s for each picture; look for a loop or a wait"
        }
        report("\(name): error: this screen \(problem)")
        return nil
    }
}

extension DiagnosticRule {
    static let uikitUnsteady: Self = .init("uikit-unsteady")
}
