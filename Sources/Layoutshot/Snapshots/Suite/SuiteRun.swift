import Foundation
import LayoutshotPixels

/// One run of `layoutshot test`.
package struct SuiteRun {
    package var policy: SnapshotPolicy
    /// Names to check; none for all.
    package var filters: [NamePattern] = []
    package var shard: Shard = .whole
    package var jobs: Int?
    package var allowsLargeRun: Bool = false

    package init(policy: SnapshotPolicy) {
        self.policy = policy
    }

    /// Checks the suite and writes the report, which the caller has cleared. A scene with mistakes is a result, and the others are still checked.
    ///
    /// - Parameters:
    ///   - suite: The scenes.
    ///   - progress: The total is an estimate until the last scene has been read.
    package func check(
        _ suite: SceneSuite, progress: @escaping (_ done: Int, _ total: Int) -> Void = { _, _ in }
    ) throws -> (results: RunResults, diagnostics: [Diagnostic]) {
        let checker = SnapshotChecker(policy: policy, jobs: try SceneResources.jobCount(jobs))
        var tally = Tally()
        let orphans: [SnapshotResult] = results(
            forObsolete: try suite.orphanedFiles(), because: "its scene is gone, and left")
        if !orphans.isEmpty { checker.formerReferences = FormerReferences(orphans.map(\.name), in: policy.store) }
        for (number, member) in suite.members.enumerated() {
            let found = Result<(plan: SnapshotPlan, obsolete: [String]), any Error> {
                let plan: SnapshotPlan = try member.plan()
                try policy.store.requireOwnership(ofFolder: member.folder, by: member.path)
                return (plan, try policy.store.obsoleteFiles(of: plan, scene: member.path))
            }
            switch found {
            case .failure(let error):
                let line: Int? = (error as? LayoutshotError)?.diagnostics.compactMap(\.span).first {
                    $0.file == member.path
                }?.line
                try checker.add(.failure(error), named: member.folder, file: member.path, line: line)
            case .success((let plan, let obsolete)):
                let mine: [SnapshotPlan.Entry] = plan.entries.filter { takes($0.name, counting: &tally) }
                try tally.add(mine, of: plan, allowsLarge: allowsLargeRun)
                checker.progress = { [total = tally.checked * suite.members.count / (number + 1)] in
                    progress($0, max($0, total))
                }
                let snapshotSource = SnapshotChecker.SnapshotSource(
                    source: policy.store.source(forScene: member.path), file: member.path, line: nil)
                try checker.check(mine, of: plan, for: snapshotSource)
                for result in results(forObsolete: obsolete, because: "its scene no longer produces")
                where takes(result.name, counting: &tally, isCounted: false) {
                    try checker.add(.success((result, [])), named: result.name, file: member.path, line: nil)
                }
            }
        }
        try checker.finish()
        for result in orphans where takes(result.name, counting: &tally, isCounted: false) {
            try checker.add(
                .success((result, [])), named: result.name, file: policy.store.framesPath(result.name), line: nil)
        }
        try requireMatchForEachFilter(tally, results: checker.results)
        let run = RunResults(
            checker.results, suite: Checksum(of: tally.names.joined(separator: "\n")).description, shard: shard,
            isRecording: policy.record.replacesReferences, snapshotsFolder: policy.store.namedPath)
        try policy.report.write(run, jobs: jobs)
        return (run, checker.log.diagnostics)
    }

    private func requireMatchForEachFilter(_ tally: Tally, results: [SnapshotResult]) throws {
        // A scene that could not be read may be the one that a filter names, and fails the run anyway.
        guard !results.contains(where: { $0.status == .error }) else { return }
        let names: [String] = tally.names + results.map(\.name)
        guard let idle = filters.first(where: { !names.contains(where: $0.isFound) }) else { return }
        throw LayoutshotError(
            .noScenes, "no snapshot matches the filter '\(idle.text)'", hint: "names look like '\(tally.example)'")
    }

    private struct Tally {
        /// Of all shards.
        var names: [String] = []
        var example: String = ""
        var checked: Int = 0
        var pixels: Double = 0

        mutating func add(_ entries: [SnapshotPlan.Entry], of plan: SnapshotPlan, allowsLarge: Bool) throws {
            checked += entries.count
            pixels += plan.pixelCount * Double(entries.count) / Double(plan.entries.count)
            try RunLimits.checkPictureCount(checked)
            try RunLimits.checkRun(pixels: pixels, allowsLarge: allowsLarge)
        }
    }

    /// Whether `name` passes the filters and falls to this shard. What is not counted falls to the first.
    private func takes(_ name: String, counting tally: inout Tally, isCounted: Bool = true) -> Bool {
        tally.example = name
        guard filters.isEmpty || filters.contains(where: { $0.isFound(in: name) }) else { return false }
        guard isCounted else { return shard.holds(0) }
        tally.names.append(name)
        return shard.holds(tally.names.count - 1)
    }

    private func results(forObsolete files: [String], because reason: String) -> [SnapshotResult] {
        let start: Int = FilePaths.join(policy.store.path, "").unicodeScalars.count
        func name(of file: String) -> String { String(file.unicodeScalars.dropFirst(start).dropLast(".txt".count)) }
        return files.grouped(by: name).map { pair in
            let list: String = pair.map { "'\($0)'" }.joined(separator: ", ")
            return SnapshotResult(
                name: name(of: pair[0]), status: .obsolete,
                messages: ["\(reason) \(list); 'layoutshot prune --delete' removes such files"])
        }
    }
}
