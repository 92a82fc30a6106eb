import Foundation

/// Threads that take jobs from a queue. They are our own, because callers block while they wait, and a test runner's
/// shared pool may have no thread to spare.
final class Workers: @unchecked Sendable {
    final class Job {
        fileprivate var isFinished: Bool = false
    }

    private let limit: Int
    /// Guards all that follows, and each job's state.
    private let condition: NSCondition = .init()
    private var queue: [(job: Job, work: @Sendable () -> Void)] = []
    private var threadCount: Int = 0
    private var busyCount: Int = 0
    private var isStopped: Bool = false

    init(limit: Int) {
        self.limit = limit
    }

    func start(_ work: @escaping @Sendable () -> Void) -> Job {
        let job = Job()
        condition.withLock {
            queue.append((job, work))
            if threadCount < min(limit, busyCount + queue.count) { addThread() }
        }
        condition.broadcast()
        return job
    }

    func hasFinished(_ job: Job, waiting: Bool) -> Bool {
        condition.withLock {
            while waiting && !job.isFinished { condition.wait() }
            return job.isFinished
        }
    }

    func dropWaitingJobs() {
        condition.withLock { queue = [] }
    }

    /// Lets the threads end, and waits for the jobs that are running.
    func stop() {
        condition.withLock {
            queue = []
            isStopped = true
            condition.broadcast()
            while busyCount > 0 { condition.wait() }
        }
    }

    private func addThread() {
        threadCount += 1
        let thread = Thread { [self] in
            Heap.prepareThread()
            while let (job, work) = takeJob() {
                work()
                condition.withLock {
                    job.isFinished = true
                    busyCount = busyCount - 1
                }
                condition.broadcast()
            }
        }
        thread.stackSize = 8 << 20
        thread.start()
    }

    private func takeJob() -> (job: Job, work: @Sendable () -> Void)? {
        condition.withLock {
            while queue.isEmpty && !isStopped { condition.wait() }
            guard !isStopped else { return nil }
            busyCount += 1
            return queue.removeFirst()
        }
    }
}
