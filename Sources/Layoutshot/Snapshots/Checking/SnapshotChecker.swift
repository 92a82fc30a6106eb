import Foundation
import LayoutshotCairo
import LayoutshotPixels

/// Checks the snapshots of one scene after another. Layout runs on the caller's thread, and pixels on several.
final class SnapshotChecker {
    /// Who asked for a plan's snapshots.
    struct SnapshotSource: Sendable {
        let source: Origin.Source
        let file: String
        let line: Int?
    }

    private(set) var results: [SnapshotResult] = []
    let log: DiagnosticLog = .init()
    /// Sees each snapshot before its reference is touched, and throws to refuse it.
    var claim: (_ name: String, Capture) throws -> Void = { _, _ in }
    var progress: (_ done: Int) -> Void = { _ in }
    /// Where a snapshot that has no reference looks for the one that it had before its scene was renamed.
    var formerReferences: FormerReferences?

    private let policy: SnapshotPolicy
    private let jobs: Int
    private let pipeline: Pipeline

    init(policy: SnapshotPolicy, jobs: Int) {
        self.policy = policy
        self.jobs = jobs
        pipeline = Pipeline(jobs: jobs)
        policy.warnings.forEach(log.add)
    }

    /// Only a failure of the machine is thrown. Any other becomes the snapshot's result.
    func check(_ entries: [SnapshotPlan.Entry], of plan: SnapshotPlan, for snapshotSource: SnapshotSource) throws {
        let checksums = PictureChecksums(renderer: plan.resources.renderer)
        for entry in entries {
            let check = Result<SnapshotCheck, any Error> {
                try prepare(entry, of: plan, for: snapshotSource, checksums: checksums)
            }
            try pipeline.submit {
                Result { try check.get().run() }
            } then: { [unowned self, name = entry.name, line = entry.take.matrix.span?.line] outcome in
                try add(outcome, named: name, file: snapshotSource.file, line: snapshotSource.line ?? line)
            }
        }
        plan.log.warnings.forEach(log.add)
    }

    func finish() throws { try pipeline.finish() }

    func add(
        _ outcome: Result<(result: SnapshotResult, errors: [Diagnostic]), any Error>, named name: String, file: String,
        line: Int?
    ) throws {
        var result: SnapshotResult
        switch outcome {
        case .success(let found):
            result = found.result
            found.errors.forEach(log.add)
        case .failure(let failure):
            let error = LayoutshotError(wrapping: failure)
            guard error.cause == .input else { throw error }
            result = SnapshotResult(name: name, status: .error, messages: error.diagnostics.map(\.description))
            error.diagnostics.forEach(log.add)
        }
        result.file = file
        result.line = line
        results.append(result)
        progress(results.count)
    }

    private func prepare(
        _ entry: SnapshotPlan.Entry, of plan: SnapshotPlan, for snapshotSource: SnapshotSource,
        checksums: PictureChecksums
    ) throws -> SnapshotCheck {
        let capture: Capture = try plan.capture(entry, checksums: checksums, jobs: jobs)
        try claim(entry.name, capture)
        var check = SnapshotCheck(
            name: entry.name, capture: capture,
            stored: try policy.store.read(entry.name, withPicture: entry.checksPixels), matrix: entry.take.matrix,
            isIgnored: entry.take.isIgnored, policy: policy, checksums: checksums
        ) { [ownFonts = entry.take.scene.fontPaths] in
            try Origin(
                source: snapshotSource.source, picture: capture.picture, fonts: checksums.renderer.fonts,
                ownFonts: ownFonts)
        }
        if check.stored.frames == nil, check.stored.picture == nil {
            check.former = try formerReferences?.match(
                for: entry.name, frames: capture.frames, withPicture: entry.checksPixels)
        }
        if try check.skipsForeign(), try !check.isUnchanged() {
            check.excuse = try ForeignExcuse(for: capture, of: entry, in: plan)
        }
        return check
    }
}
