import Layoutshot

/// Flags that the snapshot commands share.
extension Flag {
    static let snapshots: Flag = .init(
        "snapshots", .folder("DIR"), help: "The references (default: \(SnapshotPolicy.defaultSnapshotsFolder))")
    static let report: Flag = .init(
        "report", .folder("DIR"), help: "The report (default: \(SnapshotPolicy.defaultReportFolder))")
    static let github: Flag = .init(
        "github", help: "Print GitHub annotations too (default: when GITHUB_ACTIONS is true)")
}

extension Arguments {
    func referenceStore() throws -> ReferenceStore {
        ReferenceStore(try folder(.snapshots) ?? SnapshotPolicy.defaultSnapshotsFolder)
    }

    func reportFolder() throws -> ReportFolder {
        ReportFolder(try folder(.report) ?? SnapshotPolicy.defaultReportFolder)
    }

    /// An unset shell variable must not turn into the root folder.
    func folder(_ flag: Flag) throws -> String? {
        guard text(flag) == "" else { return text(flag) }
        throw LayoutshotError(usage: "\(flag.spelling) is empty", hint: "name a folder")
    }
}
