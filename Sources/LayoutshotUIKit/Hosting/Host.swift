import Foundation
import LayoutshotLayout
import LayoutshotScene

/// The device that an app's code runs on for one variant of a scene, and what went wrong there.
///
/// UIKit's methods cannot throw, so they leave their errors here, and `run` throws them.
final class Host: @unchecked Sendable {
    private final class Outcome<Value>: @unchecked Sendable {
        var result: Result<Value, any Error>?
    }

    @TaskLocal private static var bound: Host?

    /// Outside any scene: a default phone, whose diagnostics go to standard error.
    static var current: Host { bound ?? Host(Scene().variant, printsDiagnostics: true) }

    /// Whether a scene is running the caller.
    static var isBound: Bool { bound != nil }

    /// An app's own bars join its safe area once its controllers have loaded.
    var variant: SceneLayout.Variant
    /// Measures text and images. Nil until a scene is laid out.
    var measurers: MeasurementCache?
    /// The scene's, as a BCP 47 tag.
    var locale: String = "en"
    /// Whether collection views ask their data sources for cells. If not, the scene's templates draw the elements.
    var runsCells: Bool = false
    /// What `appearance()` has handed out, by class.
    var appearanceProxies: [ObjectIdentifier: AnyObject] = [:]
    /// For lint: the first conflict and ambiguity of each view in each section, with the collection view that has it.
    var constraintProblems: [(problem: ConstraintProblem, container: ObjectIdentifier?)] = []
    let app: AppState = .init()
    let queue: AppQueue = .init()
    /// For how many seconds of its clock `queue` is run before a picture.
    var waiting: TimeInterval = 1
    var isDraining: Bool = false
    /// Goes up whenever app code may have changed a view. While it stands, what has been painted is still right.
    private(set) var viewsVersion: Int = 0
    /// The same for cells, which an app can reach in fewer ways.
    private(set) var cellsVersion: Int = 0
    private let printsDiagnostics: Bool
    private(set) var log: DiagnosticLog = .init()
    private var failure: (any Error)?
    private var depth: Int = 0

    init(_ variant: SceneLayout.Variant, printsDiagnostics: Bool = false) {
        self.variant = variant
        self.printsDiagnostics = printsDiagnostics
    }

    func viewsMayHaveChanged(includingCells: Bool = true) {
        viewsVersion += 1
        if includingCells { cellsVersion += 1 }
    }

    /// Moves what has been logged, and all that follows, to a scene's log.
    func send(to log: DiagnosticLog) {
        self.log.diagnostics.forEach(log.add)
        self.log = log
    }

    /// Runs app code on the caller's thread, with `UIScreen.main` and its like following this host.
    func run<Value>(_ work: @MainActor () throws -> Value) throws -> Value {
        let outcome = Outcome<Value>()
        InlineMainActor.run {
            depth += 1
            do { outcome.result = .success(try Self.$bound.withValue(self, operation: work)) } catch {
                outcome.result = .failure(error)
            }
            // The first failure is the cause of whatever followed.
            if let failure { outcome.result = .failure(failure) }
            depth -= 1
            if depth == 0 { failure = nil }
        }
        guard let result = outcome.result else {
            throw LayoutshotError(
                .uikitThread, "this Swift runtime runs UIKit layouts on the main thread only",
                hint: "mark the caller @MainActor", cause: .environment)
        }
        return try result.get()
    }

    /// Runs `work` for a method that cannot throw; nil if it fails.
    func attempt<Value>(_ work: @MainActor () throws -> Value?) -> Value? {
        do { return try run(work) } catch { fail(error) }
        return nil
    }

    /// Stands for an exception in UIKit.
    ///
    /// - Parameter printing: Whether to write it to standard error at once, in case the app traps before it is thrown.
    func fail(_ error: any Error, printing: Bool = false) {
        guard depth == 0 else {
            if printing, failure == nil { Self.print(error) }
            failure = failure ?? error
            return
        }
        let known: [Diagnostic]? = (error as? LayoutshotError)?.diagnostics
        (known ?? [Diagnostic(.error, .invalidLayout, "\(error)")]).forEach(report)
    }

    func warn(_ rule: DiagnosticRule, _ message: String, hint: String) {
        report(Diagnostic(.warning, rule, message, hint: hint))
    }

    /// Says that a member compiles but does nothing here.
    func warnOfNoEffect(_ member: String, hint: String) {
        warn(.uikitNoEffect, "\(member) has no effect here", hint: hint)
    }

    func report(_ diagnostic: Diagnostic) {
        if printsDiagnostics, !log.diagnostics.contains(diagnostic) { Self.print(diagnostic) }
        log.add(diagnostic)
    }

    private static func print(_ problem: Any) {
        try? FileHandle.standardError.write(contentsOf: Data("\(problem)\n".utf8))
    }
}

/// Carries app code into the engine's `Sendable` closures. It is only ever opened inside `Host.run`.
struct Confined<Value>: @unchecked Sendable {
    let value: Value
}
