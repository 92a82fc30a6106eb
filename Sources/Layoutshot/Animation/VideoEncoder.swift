import Foundation
import LayoutshotPixels

/// An ffmpeg child process that is fed raw frames. Letting go of it before `finish()` ends the process.
final class VideoEncoder {
    private let process: Process = .init()
    private let input: Pipe = .init()
    private let ended: DispatchGroup = .init()
    private let errorOutput: ErrorOutput = .init()
    private let path: String

    /// The end of what ffmpeg says. One thread writes it, and it is read only once that thread has ended.
    private final class ErrorOutput: @unchecked Sendable {
        var bytes: Data = .init()
    }

    /// The path of ffmpeg.
    static func program() throws -> String {
        if let path = Installation.find(program: "ffmpeg") { return path }
        throw LayoutshotError(
            .missingProgram, "MP4 and WebM need ffmpeg, which is not on the PATH",
            hint:
                "install it with 'apt install ffmpeg' or 'brew install ffmpeg'; GIF, APNG and PNG frames work without it",
            cause: .environment)
    }

    /// Both sides must be even. `file` is not committed.
    init(_ format: AnimationFormat, width: Int, height: Int, fps: Int, jobs: Int?, file: OutputFile) throws {
        path = file.path
        let errors = Pipe()
        let sink: FileHandle? = file.path == "-" ? .standardOutput : FileHandle(forWritingAtPath: file.stagingPath)
        guard let sink else { throw LayoutshotError(writing: file.path, code: errno) }
        let isStream: Bool = OutputFile.isStream(file.path)
        process.executableURL = URL(fileURLWithPath: try Self.program())
        process.arguments =
            Self.inputArguments(width: width, height: height, fps: fps) + (jobs.map { ["-threads", String($0)] } ?? [])
            + Self.outputArguments(format, isStream: isStream) + [isStream ? "pipe:1" : Self.seekableName(of: file)]
        process.standardInput = input
        process.standardOutput = sink
        process.standardError = errors
        process.terminationHandler = { [ended] _ in ended.leave() }
        ended.enter()
        do { try process.run() } catch {
            ended.leave()
            throw LayoutshotError(
                .missingProgram, "ffmpeg cannot be started: \(error.localizedDescription)", cause: .environment)
        }
        ended.enter()
        Thread.detachNewThread { [ended, errorOutput] in
            while let more = try? errors.fileHandleForReading.read(upToCount: 4096), !more.isEmpty {
                errorOutput.bytes = (errorOutput.bytes + more).suffix(4096)
            }
            ended.leave()
        }
    }

    deinit {
        try? input.fileHandleForWriting.close()
        if process.isRunning { kill(process.processIdentifier, SIGKILL) }
    }

    func add(_ frame: Bitmap) throws {
        let descriptor: Int32 = input.fileHandleForWriting.fileDescriptor
        do {
            try Self.ignoringClosedPipe {
                try frame.pixels.withUnsafeBytes { try OutputFile.write($0, to: descriptor, named: path) }
            }
        } catch {
            // ffmpeg is content with truncated input, so its status alone would not tell.
            try finish()
            throw failure("stopped reading before the last frame")
        }
    }

    /// Waits until the video is whole.
    func finish() throws {
        try? input.fileHandleForWriting.close()
        ended.wait()
        guard process.terminationReason == .exit else {
            throw failure("was ended by signal \(process.terminationStatus)")
        }
        guard process.terminationStatus == 0 else { throw failure("failed with status \(process.terminationStatus)") }
    }

    private func failure(_ what: String) -> LayoutshotError {
        let said: [Substring] = String(decoding: errorOutput.bytes, as: UTF8.self).split(whereSeparator: \.isNewline)
        return LayoutshotError(
            .ffmpegFailed, "ffmpeg \(what), so '\(path)' is not written",
            hint: said.isEmpty
                ? "GIF, APNG and PNG frames work without it" : "it said: " + said.suffix(3).joined(separator: "; "),
            cause: .environment)
    }

    /// A library cannot count on its host to handle SIGPIPE, so this thread holds it back and takes it if it comes.
    private static func ignoringClosedPipe(_ write: () throws -> Void) rethrows {
        var pipe: sigset_t = sigset_t()
        var former: sigset_t = sigset_t()
        var waiting: sigset_t = sigset_t()
        sigemptyset(&pipe)
        sigaddset(&pipe, SIGPIPE)
        pthread_sigmask(SIG_BLOCK, &pipe, &former)
        defer {
            var taken: Int32 = 0
            if sigpending(&waiting) == 0, sigismember(&waiting, SIGPIPE) == 1 { sigwait(&pipe, &taken) }
            pthread_sigmask(SIG_SETMASK, &former, nil)
        }
        try write()
    }
}
