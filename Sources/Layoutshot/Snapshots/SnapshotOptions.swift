import Foundation
@_exported import LayoutshotSnapshots

/// When a snapshot test writes references.
public enum RecordMode: String, CaseIterable, Hashable, Sendable {
    /// Writes none. This is the mode whenever the variable `CI` is set.
    case never
    /// Writes those that are missing, and fails. This is the default.
    case missing
    /// Writes those that are missing or differ, and passes.
    case failed
    /// Writes all that are not exactly up to date, whatever the tolerance, and passes.
    case all

    var replacesReferences: Bool { self == .failed || self == .all }
}

/// What to do about a reference that was recorded with other versions of the fonts or libraries.
public enum ForeignMode: String, CaseIterable, Hashable, Sendable {
    /// Compares it like any other. This is the default.
    case fail
    /// Forgives what fonts and libraries can change: the shapes of text, what text moves, and faint edges.
    case skip
}

/// How snapshots are verified. What is nil comes from the environment, or else is the default.
public struct SnapshotOptions: Hashable, Sendable {
    /// Or `LAYOUTSHOT_RECORD`.
    public var record: RecordMode?
    /// Or `LAYOUTSHOT_FOREIGN`.
    public var foreign: ForeignMode?
    /// The folder of references. Or `LAYOUTSHOT_SNAPSHOTS`; the default is `Snapshots`.
    public var snapshotsFolder: String?
    /// Where failures are written. Or `LAYOUTSHOT_REPORT`; the default is `.layoutshot/swift-report`.
    public var reportFolder: String?
    /// The variables that are consulted.
    package var environment: [String: String]?

    /// Creates options.
    public init(
        record: RecordMode? = nil, foreign: ForeignMode? = nil, snapshotsFolder: String? = nil,
        reportFolder: String? = nil
    ) {
        self.record = record
        self.foreign = foreign
        self.snapshotsFolder = snapshotsFolder
        self.reportFolder = reportFolder
    }

    /// These options, with `others` for what they leave open.
    package func over(_ others: SnapshotOptions) -> SnapshotOptions {
        var merged = SnapshotOptions(
            record: record ?? others.record, foreign: foreign ?? others.foreign,
            snapshotsFolder: snapshotsFolder ?? others.snapshotsFolder,
            reportFolder: reportFolder ?? others.reportFolder)
        merged.environment = environment ?? others.environment
        return merged
    }
}
