import Foundation
import LayoutshotLayout

/// The work that an app's code has put off, on a clock of the scene's own.
///
/// The real main queue cannot be drained from inside a main-actor test, and its timing would make pictures flake. So
/// the rewriter sends an app's dispatch calls and tasks here, where they run in order and without waiting.
final class AppQueue: TaskExecutor, @unchecked Sendable {
    struct Work {
        /// Seconds since the drain began.
        let time: TimeInterval
        /// The app's line that asked for it.
        let place: SourceSpan?
        let isReady: () -> Bool
        let run: () -> Void
    }

    /// How many pieces of work one drain runs.
    static let workLimit: Int = 1_000

    /// The most seconds of its clock that a scene may ask for.
    static let waitingLimit: TimeInterval = 3_600

    private let lock: NSLock = .init()
    private var waiting: [Work] = []
    private var now: TimeInterval = 0
    /// The delay and the place of the next job, which a sleeping task leaves here just before it suspends.
    private var nextJob: (delay: TimeInterval, place: SourceSpan)?
    private var tasks: [UUID: SourceSpan] = [:]

    /// Where the tasks that have not finished were started.
    var unfinishedTasks: [SourceSpan] {
        lock.withLock { tasks.values.sorted { ($0.file, $0.line) < ($1.file, $1.line) } }
    }

    /// Whether some task is neither finished nor asleep here.
    var hasTaskOutside: Bool { lock.withLock { tasks.count > waiting.count } }

    func add(
        after delay: TimeInterval = 0, place: SourceSpan?, when isReady: @escaping () -> Bool = { true },
        _ run: @escaping () -> Void
    ) {
        lock.withLock {
            let work = Work(time: now + max(0, delay), place: place, isReady: isReady, run: run)
            let index: Int = waiting.lastIndex { $0.time <= work.time }.map { $0 + 1 } ?? 0
            waiting.insert(work, at: index)
        }
    }

    func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        let sleep: (delay: TimeInterval, place: SourceSpan)? = lock.withLock { nextJob.take() }
        add(after: sleep?.delay ?? 0, place: sleep?.place) { [self] in
            job.runSynchronously(isolatedTo: MainActor.sharedUnownedExecutor, taskExecutor: asUnownedTaskExecutor())
        }
    }

    func delayNextJob(by delay: TimeInterval, place: SourceSpan) { lock.withLock { nextJob = (delay, place) } }

    /// Notes that a task has started, and returns what to call when it ends.
    func beginTask(at place: SourceSpan) -> @Sendable () -> Void {
        let id = UUID()
        lock.withLock { tasks[id] = place }
        return { [self] in lock.withLock { tasks[id] = nil } }
    }

    /// Takes the earliest work that is ready and due within `duration`, and moves the clock on to it.
    func takeNext(within duration: TimeInterval) -> Work? {
        lock.withLock {
            guard let index = waiting.firstIndex(where: { $0.time <= duration && $0.isReady() }) else { return nil }
            now = max(now, waiting[index].time)
            return waiting.remove(at: index)
        }
    }

    /// Forgets the work and the tasks that are left, and sets the clock back.
    func reset() -> [Work] {
        lock.withLock {
            defer { waiting = [] }
            now = 0
            tasks = [:]
            return waiting
        }
    }
}
