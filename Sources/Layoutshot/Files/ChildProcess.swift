import Foundation

/// Another program that we have started. It leads a process group, which holds whatever it starts in turn.
///
/// On Linux, `Process` notices the end only once every descendant has ended too. A killed child can leave one that never
/// does, as Swift's backtracer is left by a crash. So the kernel is asked instead.
package final class ChildProcess: @unchecked Sendable {
    package enum Ending: Equatable, Sendable {
        case exited(status: Int32)
        case signalled(Int32)
    }

    private let process: Process = .init()
    private let ended: DispatchGroup = .init()
    /// Written once, before `ended` is left.
    private var ending: Ending?

    /// - Parameter configure: Sets the environment and the streams.
    package init(_ program: String, _ arguments: [String], configure: (Process) -> Void = { _ in }) throws {
        let reaped = DispatchSemaphore(value: 0)
        process.executableURL = URL(fileURLWithPath: program)
        process.arguments = arguments
        process.terminationHandler = { _ in reaped.signal() }
        configure(process)
        try process.run()
        ended.enter()
        Thread.detachNewThread { [self] in
            ending = endingFromKernel() ?? endingFromFoundation(after: reaped)
            if case .signalled = ending { stop() }
            ended.leave()
        }
    }

    package var isRunning: Bool { wait(until: .now()) == nil }

    /// Nil if it still runs at the deadline.
    package func wait(until deadline: DispatchTime) -> Ending? {
        ended.wait(timeout: deadline) == .success ? ending : nil
    }

    @discardableResult
    package func wait() -> Ending { wait(until: .distantFuture)! }

    /// Kills it and what it has started.
    package func stop() { kill(-process.processIdentifier, SIGKILL) }

    /// Leaves the child for `Process` to reap. Nil if that has happened already.
    private func endingFromKernel() -> Ending? {
        var report: siginfo_t = siginfo_t()
        while waitid(P_PID, id_t(process.processIdentifier), &report, WEXITED | WNOWAIT) != 0 {
            if errno != EINTR { return nil }
        }
        #if canImport(Darwin)
            let status: Int32 = report.si_status
        #else
            let status: Int32 = report._sifields._sigchld.si_status
        #endif
        return report.si_code == Int32(CLD_EXITED) ? .exited(status: status) : .signalled(status)
    }

    private func endingFromFoundation(after reaped: DispatchSemaphore) -> Ending {
        reaped.wait()
        let status: Int32 = process.terminationStatus
        return process.terminationReason == .exit ? .exited(status: status) : .signalled(status)
    }
}
