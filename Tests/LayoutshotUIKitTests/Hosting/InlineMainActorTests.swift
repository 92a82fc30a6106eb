import Layoutshot
import LayoutshotUIKit
import Synchronization
import Testing

struct InlineMainActorTests {
    /// Gives each job a thread, so that it starts however busy the shared pool is.
    private final class OwnThreads: TaskExecutor {
        func enqueue(_ job: consuming ExecutorJob) {
            let job = UnownedJob(job)
            Thread { job.runSynchronously(on: self.asUnownedTaskExecutor()) }.start()
        }
    }

    private final class Journal: Sendable {
        let entries = Mutex<[String]>([])
        let taskHasStarted = DispatchSemaphore(value: 0)
        let taskHasRun = DispatchSemaphore(value: 0)
    }

    @Test func aTaskThatAppCodeMakesWaitsForItsTurn() async throws {
        let journal = Journal()
        let task = try Scene().runUIKit { Self.holdTheTurnBesideATask(journal) }.value
        try await task.value
        #expect(journal.entries.withLock { $0 } == ["app", "task"])
    }

    @Test func appCodeMayRunMoreAppCode() throws {
        #expect(try Scene().runUIKit { try Scene(device: .iPadAir).runUIKit { UIScreen.main.scale }.value }.value == 2)
    }

    private static func holdTheTurnBesideATask(_ journal: Journal) -> Task<Void, any Error> {
        let task = Task(executorPreference: OwnThreads()) {
            journal.taskHasStarted.signal()
            try Scene().runUIKit { journal.entries.withLock { $0.append("task") } }
            journal.taskHasRun.signal()
        }
        journal.taskHasStarted.wait()
        // Only a task that skips the lock ends this wait early.
        _ = journal.taskHasRun.wait(timeout: .now() + 0.1)
        journal.entries.withLock { $0.append("app") }
        return task
    }
}
