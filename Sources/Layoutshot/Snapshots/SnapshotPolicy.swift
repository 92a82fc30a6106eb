import Foundation

/// The options, with every default filled in.
package struct SnapshotPolicy: Sendable {
    package static let defaultSnapshotsFolder: String = "Snapshots"
    package static let defaultReportFolder: String = ".layoutshot/report"

    package let record: RecordMode
    package let foreign: ForeignMode
    package let store: ReferenceStore
    package let report: ReportFolder
    package private(set) var warnings: [Diagnostic] = []

    /// - Parameters:
    ///   - options: What was asked for.
    ///   - flag: A record mode from the command line, which alone overrides `CI`.
    ///   - root: Where relative folders start from.
    package init(_ options: SnapshotOptions, flag: RecordMode? = nil, root: String = ".") throws {
        let variables: [String: String] = (options.environment ?? ProcessInfo.processInfo.environment).filter {
            !$1.isEmpty
        }
        let variable: RecordMode? = try Self.choice("LAYOUTSHOT_RECORD", in: variables)
        let wanted: RecordMode? = options.record ?? variable
        record = flag ?? (variables["CI"] != nil ? .never : wanted ?? .missing)
        if flag == nil, let wanted, wanted != record {
            let hint: String = "only 'layoutshot test --record' overrides CI"
            warnings = [
                Diagnostic(
                    .warning, .recordInCi, "the record mode '\(wanted)' has no effect, since CI is set", hint: hint)
            ]
        }
        let foreignVariable: ForeignMode? = try Self.choice("LAYOUTSHOT_FOREIGN", in: variables)
        foreign = options.foreign ?? foreignVariable ?? .fail
        let references: String =
            options.snapshotsFolder ?? variables["LAYOUTSHOT_SNAPSHOTS"] ?? Self.defaultSnapshotsFolder
        store = ReferenceStore(FilePaths.join(root, references))
        report = ReportFolder(
            FilePaths.join(root, options.reportFolder ?? variables["LAYOUTSHOT_REPORT"] ?? ".layoutshot/swift-report"))
        guard FilePaths.parts(of: report.path, inside: store.path) == nil else {
            throw LayoutshotError(
                .outputCollision, "the report '\(report.path)' would lie among the references in '\(store.path)'",
                hint: "choose another folder")
        }
    }

    private static func choice<Choice: RawRepresentable<String> & CaseIterable>(
        _ name: String, in variables: [String: String]
    ) throws -> Choice? {
        guard let text = variables[name] else { return nil }
        if let choice = Choice(rawValue: text.lowercased()) { return choice }
        throw LayoutshotError(
            .invalidValue, "\(name) is '\(text)', which is not a mode",
            hint: Suggestion.hint(for: text, among: Choice.allCases.map(\.rawValue)))
    }
}
