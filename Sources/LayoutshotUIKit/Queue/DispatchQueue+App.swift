import Foundation
import LayoutshotLayout

// What the rewriter turns an app's dispatch calls into. Outside a screen they do what the originals do.
// swift-format-ignore: AlwaysUseLowerCamelCase
extension DispatchQueue {
    /// Work for another queue than the main one runs at once, which is one of the orders that a phone allows.
    public func _async(
        group: DispatchGroup? = nil, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
        file: String = #filePath, line: Int = #line,
        @_implicitSelfCapture execute work: @escaping @MainActor () -> Void
    ) {
        nonisolated(unsafe) let run: () -> Void = unsafeBitCast(work, to: (() -> Void).self)
        guard let queue = Host.appQueue else { return async(group: group, qos: qos, flags: flags) { run() } }
        // On Linux, `main` is a new object each time.
        guard label == DispatchQueue.main.label else { return run() }
        group?.enter()
        queue.add(place: SourceSpan(file: file, line: line, column: 1)) {
            run()
            group?.leave()
        }
    }

    public func _async(execute item: DispatchWorkItem, file: String = #filePath, line: Int = #line) {
        nonisolated(unsafe) let item: DispatchWorkItem = item
        _async(file: file, line: line) { item.performUnlessCancelled() }
    }

    public func _asyncAfter(
        deadline: @autoclosure () -> DispatchTime, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
        file: String = #filePath, line: Int = #line,
        @_implicitSelfCapture execute work: @escaping @MainActor () -> Void
    ) {
        nonisolated(unsafe) let run: () -> Void = unsafeBitCast(work, to: (() -> Void).self)
        guard let queue = Host.appQueue else {
            return asyncAfter(deadline: deadline(), qos: qos, flags: flags) { run() }
        }
        queue.add(after: Self.delay(until: deadline), place: SourceSpan(file: file, line: line, column: 1), run)
    }

    public func _asyncAfter(
        deadline: @autoclosure () -> DispatchTime, execute item: DispatchWorkItem, file: String = #filePath,
        line: Int = #line
    ) {
        nonisolated(unsafe) let item: DispatchWorkItem = item
        _asyncAfter(deadline: deadline(), file: file, line: line) { item.performUnlessCancelled() }
    }

    /// Only for the main queue, which is where a screen's code already is.
    public func _sync<Value>(execute work: @MainActor () throws -> Value) rethrows -> Value {
        try withoutActuallyEscaping(work) { work in
            let run: () throws -> Value = unsafeBitCast(work, to: (() throws -> Value).self)
            return try Host.appQueue == nil ? sync(execute: run) : run()
        }
    }

    /// Seconds, to a millisecond. `.now() + 0.5` reads the real clock, so a reading that was interrupted is repeated.
    private static func delay(until deadline: () -> DispatchTime) -> TimeInterval {
        var nanoseconds: Double = 0
        for _ in 0..<8 {
            let before: UInt64 = DispatchTime.now().uptimeNanoseconds
            nanoseconds = Double(deadline().uptimeNanoseconds) - Double(before)
            if DispatchTime.now().uptimeNanoseconds - before < 400_000 { break }
        }
        return (nanoseconds / 1e6).rounded() / 1e3
    }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
extension DispatchGroup {
    public func _notify(
        queue target: DispatchQueue, file: String = #filePath, line: Int = #line,
        @_implicitSelfCapture execute work: @escaping @MainActor () -> Void
    ) {
        nonisolated(unsafe) let run: () -> Void = unsafeBitCast(work, to: (() -> Void).self)
        guard let queue = Host.appQueue else { return notify(queue: target) { run() } }
        let place = SourceSpan(file: file, line: line, column: 1)
        queue.add(place: place, when: { self.wait(timeout: .now()) == .success }, run)
    }
}

extension DispatchWorkItem {
    fileprivate func performUnlessCancelled() { if !isCancelled { perform() } }
}
