import Foundation
import Layoutshot
import Testing

/// The deadlines only turn a hang into a failure. Each `sleep` outlasts them.
struct ChildProcessTests {
    private var deadline: DispatchTime { .now() + .seconds(60) }

    /// Whether every program that can write to `pipe` ends before the deadline.
    private func closes(_ pipe: Pipe) -> Bool {
        let closed = DispatchSemaphore(value: 0)
        Thread.detachNewThread {
            _ = try? pipe.fileHandleForReading.readToEnd()
            closed.signal()
        }
        return closed.wait(timeout: deadline) == .success
    }

    @Test func theEndIsSeenAlthoughADescendantLivesOn() throws {
        let child = try ChildProcess("/bin/sh", ["-c", "sleep 300 & exit 3"])
        defer { child.stop() }
        #expect(child.wait(until: deadline) == .exited(status: 3))
    }

    @Test func stoppingEndsTheDescendantsToo() throws {
        let output = Pipe()
        let child = try ChildProcess("/bin/sh", ["-c", "sleep 300 & echo; wait"]) { $0.standardOutput = output }
        _ = try output.fileHandleForReading.read(upToCount: 1)
        #expect(child.isRunning)
        child.stop()
        #expect(child.wait(until: deadline) == .signalled(SIGKILL))
        #expect(closes(output))
    }

    @Test func aChildThatIsKilledTakesItsDescendantsAlong() throws {
        let output = Pipe()
        let child = try ChildProcess("/bin/sh", ["-c", "sleep 300 & kill -9 $$"]) { $0.standardOutput = output }
        #expect(child.wait(until: deadline) == .signalled(SIGKILL))
        #expect(closes(output))
    }

    /// Either we or Foundation may see a quick child's end first.
    @Test func everyQuickChildGivesItsOwnStatus() throws {
        let children = try (0..<40).map { try ChildProcess("/bin/sh", ["-c", "exit \($0)"]) }
        #expect(children.map { $0.wait(until: deadline) } == (0..<40).map { .exited(status: $0) })
    }
}
