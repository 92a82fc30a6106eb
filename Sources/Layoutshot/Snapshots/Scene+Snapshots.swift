import Foundation

/// What verifying a scene's snapshots found.
public struct SnapshotVerification: Hashable, Sendable {
    /// One for each snapshot, in the order of the scene's settings.
    public let results: [SnapshotResult]
    /// What was done, but perhaps not as meant.
    public let warnings: [Diagnostic]
    /// The paths of the expected, actual and difference pictures that were written, by the name of their result.
    public let pictures: [String: [String]]
    /// Holds those pictures and an `index.html` that shows them. `layoutshot accept --report` takes it.
    public let reportFolder: String
    package let snapshotsFolder: String

    /// Whether no snapshot failed.
    public var passes: Bool { !results.contains(where: \.status.isFailure) }
}

extension Scene {
    /// Checks the snapshots that ``snapshots`` asks for against their references, without a test framework.
    ///
    /// The layout runs on the caller's thread. `layoutshot prune` spares the references that this writes.
    ///
    /// - Parameters:
    ///   - name: The references' folder inside the snapshots folder. Slashes make subfolders.
    ///   - options: The record mode and the folders, which start from the working directory.
    ///   - file: Is noted in new references.
    ///   - line: Is noted in the report.
    /// - Throws: `LayoutshotError`, for a mistake in the scene or its settings, or when the machine fails.
    public func verifySnapshots(
        named name: String, options: SnapshotOptions = SnapshotOptions(), file: String = #fileID, line: Int = #line
    ) throws -> SnapshotVerification {
        try verifySnapshots(
            in: name.split(separator: "/").map(String.init), policy: SnapshotPolicy(options), file: file, line: line
        ) { _, _ in }
    }

    /// - Parameter claim: Gets each reference's path and a hash, good for this process, of what is checked against it.
    package func verifySnapshots(
        in folders: [String], policy: SnapshotPolicy, file: String, line: Int,
        claim: @escaping (String, Int) throws -> Void
    ) throws -> SnapshotVerification {
        try reportingErrors {
            guard !folders.isEmpty else { throw LayoutshotError(.invalidValue, "the snapshots have no name") }
            let folder: String = folders.map(FilePaths.safeName).joined(separator: "/")
            var isReported: Bool = false
            defer { if !isReported { try? policy.report.forget(folder: folder, in: policy.store) } }
            let plan = try SnapshotPlan(self, folder: folder, project: [policy.store.path, "."])
            try RunLimits.checkRun(pixels: plan.pixelCount, allowsLarge: false)
            let checker = SnapshotChecker(policy: policy, jobs: try SceneResources.jobCount(nil))
            checker.claim = { name, capture in
                try claim(
                    FilePaths.join(policy.store.path, name),
                    [capture.frames.hashValue, capture.picture.hashValue].hashValue)
            }
            try checker.check(
                plan.entries, of: plan,
                for: SnapshotChecker.SnapshotSource(source: .swift(file), file: file, line: line))
            try checker.finish()
            try policy.report.update(with: checker.results, in: policy.store)
            isReported = true
            let pictures: [(String, [String])] = checker.results.filter { !$0.attachments.isEmpty }.map { result in
                (
                    result.name,
                    ReportFile.pictures.filter(result.attachments.contains).map {
                        policy.report.path(of: $0, for: result.name)
                    }
                )
            }
            return SnapshotVerification(
                results: checker.results, warnings: checker.log.warnings.filter { $0.severity == .warning },
                pictures: Dictionary(uniqueKeysWithValues: pictures), reportFolder: policy.report.path,
                snapshotsFolder: policy.store.path)
        }
    }
}
