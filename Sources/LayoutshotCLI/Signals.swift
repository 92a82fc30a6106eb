import Foundation
import Layoutshot

/// Makes an interrupted run remove its unfinished files, and a closed pipe or a file size limit an ordinary error.
///
/// Handlers are used rather than ignoring or blocking, because a child process would inherit those.
enum Signals {
    /// A handler may do next to nothing, so it passes the signal's number to a thread through this pipe.
    private static let channel: (reading: Int32, writing: Int32) = {
        var ends: [Int32] = [-1, -1]
        if pipe(&ends) == 0 { for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) } }
        return (ends[0], ends[1])
    }()

    static func install() {
        occupyClosedStandardStreams()
        for number in [SIGPIPE, SIGXFSZ] { signal(number) { _ in } }
        guard channel.reading >= 0 else { return }
        for number in [SIGINT, SIGTERM, SIGHUP] {
            let previous: sig_t? = signal(number) { number in
                var byte = UInt8(truncatingIfNeeded: number)
                _ = write(Signals.channel.writing, &byte, 1)
            }
            // Whoever started us with a signal ignored, as nohup does, meant it.
            if unsafeBitCast(previous, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) { signal(number, SIG_IGN) }
        }
        // A program that starts us from a worker thread may pass on a mask that blocks every signal.
        var none: sigset_t = sigset_t()
        sigemptyset(&none)
        pthread_sigmask(SIG_SETMASK, &none, nil)
        Thread.detachNewThread { awaitInterruption() }
    }

    private static func awaitInterruption() {
        var byte: UInt8 = 0
        while read(channel.reading, &byte, 1) != 1 { if errno != EINTR { return } }
        let number = Int32(byte)
        UnfinishedFiles.removeAll {
            // Ending by the signal itself tells a calling script to stop as well.
            signal(number, SIG_DFL)
            raise(number)
            _exit(128 + number)
        }
    }

    /// Otherwise the next file opened would take a closed stream's number, and with it our messages.
    private static func occupyClosedStandardStreams() {
        for stream in [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO] where fcntl(stream, F_GETFD) < 0 {
            _ = open("/dev/null", O_RDONLY)
        }
    }
}
