import Foundation
import LayoutshotLayout

extension DiagnosticRule {
    static let uikitLaterWork: Self = .init("uikit-later-work")
    static let uikitUnfinishedWork: Self = .init("uikit-unfinished-work")
}

extension Host {
    /// How long tasks that wait outside the scene's queue, as on an actor, are given to come back. Real seconds.
    private static let outsideWait: TimeInterval = 2

    /// The queue that the app's work goes to; nil where no screen is being run, and the real queues serve.
    static var appQueue: AppQueue? { isBound && current.runsCells ? current.queue : nil }

    /// Runs what the app has put off for up to `waiting` seconds of the scene's clock, and drops the rest.
    ///
    /// - Parameter layOut: Called after each piece, as a phone lays out between two events.
    /// - Returns: Whether anything ran.
    @MainActor @discardableResult
    func drainQueue(layOut: () -> Void = {}) -> Bool {
        guard !isDraining else { return false }
        isDraining = true
        defer { isDraining = false }
        var count: Int = 0
        while count < AppQueue.workLimit, let work = queue.takeNext(within: waiting) ?? workFromOutside() {
            work.run()
            viewsMayHaveChanged()
            layOut()
            count += 1
        }
        let unfinished: [SourceSpan] = queue.unfinishedTasks
        report(left: queue.reset(), tasks: unfinished, isAtLimit: count == AppQueue.workLimit)
        return count > 0
    }

    /// Gives the real main queue a turn, where the thread allows it, for work that did not go through the rewriter.
    private func workFromOutside() -> AppQueue.Work? {
        guard Thread.isMainThread else { return nil }
        let deadline = Date(timeIntervalSinceNow: Self.outsideWait)
        repeat {
            _ = RunLoop.main.run(mode: .default, before: .distantPast)
            if let work = queue.takeNext(within: waiting) { return work }
        } while queue.hasTaskOutside && Date() < deadline
        return nil
    }

    private func report(left: [AppQueue.Work], tasks: [SourceSpan], isAtLimit: Bool) {
        guard !isAtLimit else {
            return report(
                Diagnostic(
                    .warning, .uikitUnfinishedWork,
                    "the app still sends work to the main queue after the limit of \(AppQueue.workLimit) pieces",
                    hint: "the picture is taken here; look for work that schedules itself", span: left.first?.place))
        }
        let later: [AppQueue.Work] = left.filter { $0.time > waiting }
        for work in later {
            report(
                Diagnostic(
                    .note, .uikitLaterWork, "work that is due after more than \(waiting.text) s is not run",
                    hint: "give the scene a longer `waiting:` to see what it does", span: work.place))
        }
        for place in left.filter({ $0.time <= waiting }).map(\.place) + (later.isEmpty ? tasks : []) {
            report(
                Diagnostic(
                    .warning, .uikitUnfinishedWork, "the picture was taken while this work was still waiting",
                    hint: "it waits for an actor, a continuation or a group; give the screen its data beforehand",
                    span: place))
        }
    }
}
