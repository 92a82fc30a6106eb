import Foundation
import LayoutshotLayout

// What the rewriter turns an app's tasks into. They are real tasks, which run on the scene's queue inside a screen.

// swift-format-ignore: AlwaysUseLowerCamelCase
@discardableResult
public func _task<Success: Sendable>(
    priority: TaskPriority? = nil, file: String = #filePath, line: Int = #line,
    @_inheritActorContext @_implicitSelfCapture operation: sending @escaping @isolated(any) () async -> Success
) -> Task<Success, Never> {
    guard let queue = Host.appQueue else { return Task(priority: priority, operation: operation) }
    nonisolated(unsafe) let work: @isolated(any) () async -> Success = operation
    let end: @Sendable () -> Void = queue.beginTask(at: SourceSpan(file: file, line: line, column: 1))
    // Its type hides its isolation, or the task would start on the real main queue.
    let hidden: @Sendable () async -> Success = { @MainActor in
        defer { end() }
        return await work()
    }
    return Task(executorPreference: queue, priority: priority, operation: hidden)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@discardableResult
public func _task<Success: Sendable>(
    priority: TaskPriority? = nil, file: String = #filePath, line: Int = #line,
    @_inheritActorContext @_implicitSelfCapture operation: sending @escaping @isolated(any) () async throws -> Success
) -> Task<Success, any Error> {
    guard let queue = Host.appQueue else { return Task(priority: priority, operation: operation) }
    nonisolated(unsafe) let work: @isolated(any) () async throws -> Success = operation
    let end: @Sendable () -> Void = queue.beginTask(at: SourceSpan(file: file, line: line, column: 1))
    let hidden: @Sendable () async throws -> Success = { @MainActor in
        defer { end() }
        return try await work()
    }
    return Task(executorPreference: queue, priority: priority, operation: hidden)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@discardableResult
public func _detachedTask<Success: Sendable>(
    priority: TaskPriority? = nil, file: String = #filePath, line: Int = #line,
    operation: sending @escaping @isolated(any) () async -> Success
) -> Task<Success, Never> {
    _task(priority: priority, file: file, line: line, operation: operation)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@discardableResult
public func _detachedTask<Success: Sendable>(
    priority: TaskPriority? = nil, file: String = #filePath, line: Int = #line,
    operation: sending @escaping @isolated(any) () async throws -> Success
) -> Task<Success, any Error> {
    _task(priority: priority, file: file, line: line, operation: operation)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@MainActor
public func _sleep(for duration: Duration, tolerance: Duration? = nil, file: String = #filePath, line: Int = #line)
    async throws
{
    guard let queue = Host.appQueue else { return try await Task.sleep(for: duration, tolerance: tolerance) }
    queue.delayNextJob(by: duration / .seconds(1), place: SourceSpan(file: file, line: line, column: 1))
    try await checkCancellationInNextJob()
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@MainActor
public func _sleep(nanoseconds: UInt64, file: String = #filePath, line: Int = #line) async throws {
    try await _sleep(for: .nanoseconds(nanoseconds), file: file, line: line)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@MainActor
public func _yield_() async { try? await _sleep(for: .zero) }

/// Leaving the main actor makes the runtime hand the rest of the task to its preferred executor, the scene's queue.
@concurrent @inline(never)
private func checkCancellationInNextJob() async throws { try Task.checkCancellation() }
