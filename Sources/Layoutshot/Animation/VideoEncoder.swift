import Foundation
import LayoutshotPixels

/// An ffmpeg child process that is fed raw frames. Letting go of it before `finish()` ends the process.
///
/// One thread uses it at a time.
final class VideoEncoder: @unchecked Sendable {
    private let ffmpeg: ChildProcess
    private let input: FileHandle
    /// The frame that is being sent. Its memory is used again.
    private var frame: [UInt8] = []
    private let readers: DispatchGroup = .init()
    private let received: Received
    private let kind: AnimationKind
    private let path: String
    private let stagingPath: String?

    /// What ffmpeg has sent. One thread writes each property, and they are read only once those threads have ended.
    private final class Received: @unchecked Sendable {
        /// Takes the video when it is a device or a pipe.
        let stream: OutputFile?
        var streamedByteCount: Int = 0
        var streamFailure: (any Error)?
        /// The end of what ffmpeg says.
        var complaints: Data = .init()

        init(stream: OutputFile?) {
            self.stream = stream
        }
    }

    /// The path of ffmpeg.
    static func program() throws -> String {
        if let path = Installation.find(program: "ffmpeg") { return path }
        throw LayoutshotError(
            .missingProgram, "MP4 and WebM need ffmpeg, which is not on the PATH",
            hint:
                "install it with 'apt install ffmpeg' or 'brew install ffmpeg'; GIF, APNG, WebP and PNG frames work without it",
            cause: .environment)
    }

    /// `file` is not committed.
    init(_ settings: Settings, file: OutputFile) throws {
        kind = settings.kind
        path = file.path
        stagingPath = file.stagingPath
        received = Received(stream: stagingPath == nil ? file : nil)
        let channel: (reading: FileHandle, writing: FileHandle) = try Self.makeChannel(for: file.path)
        defer { try? channel.reading.close() }
        input = channel.writing
        let errors = Pipe()
        let video: Pipe? = stagingPath == nil ? Pipe() : nil
        let staged: FileHandle? = stagingPath.flatMap { FileHandle(forWritingAtPath: $0) }
        guard video != nil || staged != nil else { throw LayoutshotError(writing: file.path, code: errno) }
        #if canImport(Darwin)
            // There SIGPIPE goes to the whole process, so one thread cannot hold it back.
            _ = fcntl(input.fileDescriptor, F_SETNOSIGPIPE, 1)
        #endif
        let program: String = try Self.program()
        let arguments: [String] =
            Self.inputArguments(settings)
            + Self.outputArguments(settings, isStream: video != nil) + [stagingPath.map(Self.seekableName) ?? "pipe:1"]
        do {
            ffmpeg = try ChildProcess(program, arguments) { process in
                process.environment = ProcessInfo.processInfo.environment.merging(Self.memorySettings) { own, _ in own }
                process.standardInput = channel.reading
                if let video { process.standardOutput = video } else { process.standardOutput = staged }
                process.standardError = errors
            }
        } catch {
            throw LayoutshotError(
                .missingProgram, "ffmpeg cannot be started: \(error.localizedDescription)", cause: .environment)
        }
        read(errors) { received, bytes in
            received.complaints = (received.complaints + bytes).suffix(4096)
            return true
        }
        // ffmpeg may exit with 0 after a write has failed, so what goes to a stream is written here.
        guard let video else { return }
        read(video) { received, bytes in
            received.streamedByteCount += bytes.count
            do { try Self.ignoringClosedPipe { try received.stream?.write(bytes) } } catch {
                received.streamFailure = error
            }
            return received.streamFailure == nil
        }
    }

    deinit {
        try? input.close()
        if ffmpeg.isRunning { ffmpeg.stop() }
    }

    /// One frame, from the top.
    func add(_ bands: [YUVBand]) throws {
        frame.removeAll(keepingCapacity: true)
        for plane in 0..<3 { for band in bands { frame += band.planes[plane] } }
        do {
            try Self.ignoringClosedPipe {
                try frame.withUnsafeBytes { try OutputFile.write($0, to: input.fileDescriptor, named: path) }
            }
        } catch {
            // ffmpeg is content with truncated input, so its status alone would not tell.
            try awaitExit()
            throw failure("stopped reading before the last frame")
        }
    }

    /// Waits until the video is whole. On a full disk ffmpeg exits with 0, so the file is looked at too.
    func finish() throws {
        try awaitExit()
        let isWhole: Bool =
            stagingPath.map { VideoFile(at: $0)?.isWhole(kind) ?? false } ?? (received.streamedByteCount > 0)
        guard isWhole else { throw failure("left the video unfinished") }
    }

    private func awaitExit() throws {
        try? input.close()
        let ending: ChildProcess.Ending = ffmpeg.wait()
        readers.wait()
        if let failure = received.streamFailure { throw failure }
        switch ending {
        case .exited(status: 0): break
        case .exited(let status): throw failure("failed with status \(status)")
        case .signalled(let signal): throw failure("was ended by signal \(signal)")
        }
    }

    /// Reads `pipe` on a thread of its own, until it ends or `take` returns false.
    private func read(_ pipe: Pipe, take: @escaping @Sendable (Received, Data) -> Bool) {
        readers.enter()
        Thread.detachNewThread { [readers, received] in
            while let more = try? pipe.fileHandleForReading.read(upToCount: 1 << 16), !more.isEmpty,
                take(received, more)
            {}
            try? pipe.fileHandleForReading.close()
            readers.leave()
        }
    }

    private func failure(_ what: String) -> LayoutshotError {
        let said: [Substring] = String(decoding: received.complaints, as: UTF8.self).split(whereSeparator: \.isNewline)
        return LayoutshotError(
            .ffmpegFailed, "ffmpeg \(what), so '\(path)' is not written",
            hint: said.isEmpty
                ? "GIF, APNG, WebP and PNG frames work without it"
                : "it said: " + said.suffix(3).joined(separator: "; "),
            cause: .environment)
    }

    /// A pair of sockets, which carries whole frames for a third of what a pipe costs the kernel.
    private static func makeChannel(for path: String) throws -> (reading: FileHandle, writing: FileHandle) {
        #if os(Linux)
            let kind = Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue)
        #else
            let kind: Int32 = SOCK_STREAM
        #endif
        var ends: [Int32] = [-1, -1]
        guard socketpair(AF_UNIX, kind, 0, &ends) == 0 else { throw LayoutshotError(writing: path, code: errno) }
        var room: Int32 = 1 << 20
        setsockopt(ends[1], SOL_SOCKET, SO_SNDBUF, &room, socklen_t(MemoryLayout<Int32>.size))
        return (
            FileHandle(fileDescriptor: ends[0], closeOnDealloc: true),
            FileHandle(fileDescriptor: ends[1], closeOnDealloc: true)
        )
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
