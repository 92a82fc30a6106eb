import Foundation

/// Runs work on several threads and hands the results back in the order it was given, on the thread that gave it.
///
/// Only a few results wait at a time, so memory stays bounded. After a failure, or when the pipeline is let go of, work
/// that has not started is dropped.
package final class Pipeline {
    private let workers: Workers?
    private let capacity: Int
    private var pending: [(job: Workers.Job, deliver: () throws -> Void)] = []

    /// - Parameters:
    ///   - jobs: The most threads to use. With 1, all work runs on the caller's.
    ///   - backlog: How many results may be unfinished or waiting, for each thread.
    package init(jobs: Int, backlog: Int = 2) {
        let threads: Int = min(max(1, jobs), 256)
        workers = threads > 1 ? Workers(limit: threads) : nil
        capacity = threads * backlog
    }

    /// One thread beside the caller's, which does the work in the order given, with up to `backlog` jobs waiting.
    package init(inOrderWithBacklog backlog: Int) {
        workers = Workers(limit: 1)
        capacity = backlog
    }

    deinit {
        workers?.stop()
    }

    /// Starts `work`. `deliver` is called during this or a later call, which also throws what either of them threw.
    package func submit<Value: Sendable>(
        _ work: @escaping @Sendable () throws -> Value, then deliver: @escaping (Value) throws -> Void
    ) throws {
        guard let workers else { return try deliver(work()) }
        let outcome = Outcome<Value>()
        let job: Workers.Job = workers.start { outcome.result = Result(catching: work) }
        pending.append((job, { if let result = outcome.result { try deliver(result.get()) } }))
        try deliverResults(leaving: capacity)
    }

    /// Waits for all work and delivers its results.
    package func finish() throws {
        try deliverResults(leaving: 0)
    }

    private func deliverResults(leaving allowed: Int) throws {
        while let workers, let next = pending.first, workers.hasFinished(next.job, waiting: pending.count > allowed) {
            pending.removeFirst()
            do {
                try next.deliver()
            } catch {
                workers.dropWaitingJobs()
                pending = []
                throw error
            }
        }
    }
}

/// Written by a worker, and read only once its job has finished.
private final class Outcome<Value>: @unchecked Sendable {
    var result: Result<Value, any Error>?
}
