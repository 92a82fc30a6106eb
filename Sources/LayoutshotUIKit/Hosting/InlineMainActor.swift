import Foundation
import Synchronization

/// Runs main-actor code on the caller's thread, one caller at a time.
///
/// Hopping to the main thread would deadlock whenever that thread waits for the caller, and merely casting the isolation
/// away trips the checks in Swift 6 code and `MainActor.assumeIsolated`. So the work is a task that this executor runs
/// on the spot, in the main actor's name.
final class InlineMainActor: TaskExecutor {
    private final class Work: @unchecked Sendable {
        var work: (@MainActor () -> Void)?
    }

    private final class Outcome<Value>: @unchecked Sendable {
        var value: Value?
    }

    private static let executor: InlineMainActor = .init()
    /// Does the main thread's job of letting one piece of app code run at a time.
    private static let turn: NSLock = .init()
    /// The thread that has its turn. A task-local would not do, since tasks that the app makes inherit those.
    private static let owner: Mutex<UInt?> = .init(nil)

    static func run(_ work: @MainActor () -> Void) {
        #if canImport(Darwin)
            // There it is a pointer, which a mutex would not take.
            let thread = UInt(bitPattern: pthread_self())
        #else
            let thread: UInt = pthread_self()
        #endif
        guard owner.withLock({ $0 != thread }) else { return MainActor.assumeIsolated(work) }
        turn.lock()
        owner.withLock { $0 = thread }
        defer {
            owner.withLock { $0 = nil }
            turn.unlock()
        }
        guard !Thread.isMainThread else { return MainActor.assumeIsolated(work) }
        withoutActuallyEscaping(work) { work in
            let pending = Work()
            pending.work = work
            // Its type hides its isolation, or the task would start on the main thread.
            let operation: @Sendable () async -> Void = { @MainActor in pending.work?() }
            Task(executorPreference: executor, operation: operation)
            pending.work = nil
        }
    }

    /// For the methods of `NSObject`, which have no isolation, in classes that belong to the main actor.
    static func value<Value>(_ work: @MainActor () -> Value) -> Value {
        let outcome = Outcome<Value>()
        run { outcome.value = work() }
        guard let value = outcome.value else { preconditionFailure("this Swift runtime did not run the work at once") }
        return value
    }

    func enqueue(_ job: consuming ExecutorJob) {
        job.runSynchronously(isolatedTo: MainActor.sharedUnownedExecutor, taskExecutor: asUnownedTaskExecutor())
    }
}
