import Foundation

/// What a program printed and how it ended.
package struct ProgramRun: Sendable {
    package let status: Int32
    package let outputBytes: Data
    package let errors: String

    package var output: String { String(decoding: outputBytes, as: UTF8.self) }

    /// Runs `program`, found through `PATH`, to its end. `environment` is laid over ours; nil removes a variable.
    package init(
        _ program: String, _ arguments: [String], in folder: URL? = nil, environment: [String: String?] = [:]
    ) throws {
        // Files, unlike pipes, cannot fill up while we wait.
        let scratch = try ScratchFolder()
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments = [program] + arguments
        process.currentDirectoryURL = folder ?? Project.root
        var variables: [String: String] = ProcessInfo.processInfo.environment
        for (name, value) in environment { variables[name] = value }
        process.environment = variables
        process.standardInput = FileHandle.nullDevice
        process.standardOutput = try FileHandle(forWritingTo: scratch.write("", to: "output"))
        process.standardError = try FileHandle(forWritingTo: scratch.write("", to: "errors"))
        let ended = DispatchSemaphore(value: 0)
        process.terminationHandler = { _ in ended.signal() }
        try process.run()
        ended.wait()
        status = process.terminationStatus
        outputBytes = try Data(contentsOf: scratch["output"])
        errors = String(decoding: try Data(contentsOf: scratch["errors"]), as: UTF8.self)
    }

    /// Runs the `layoutshot` command.
    package static func layoutshot(
        _ arguments: [String], in folder: URL? = nil, environment: [String: String?] = [:]
    ) throws -> ProgramRun {
        try ProgramRun(Project.command.path, arguments, in: folder, environment: environment)
    }
}
