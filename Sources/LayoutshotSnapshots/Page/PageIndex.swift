import Foundation

/// All that the page knows of a run, but for its pictures.
struct PageIndex: Encodable {
    struct Snapshot: Encodable {
        let name: String
        let status: String
        let messages: [String]
        let otherCauses: [String]
        let place: String?
        /// Its name as a word of a command; nil when there is nothing to accept.
        let word: String?
        let files: [String: String]
        let boxes: [String: [SnapshotBox]]
        let change: PictureChange?
        let framesPerSecond: Int?
    }

    struct Group: Encodable {
        let title: String
        let snapshots: [Snapshot]
    }

    let groups: [Group]
    /// What follows `layoutshot accept` for any choice of this run's snapshots.
    let acceptFlags: String
    /// URLs of folders that may hold the references, the likeliest first.
    let referenceFolders: [String]

    /// - Parameter referenceFolders: Paths from the page.
    init(_ results: RunResults, acceptLine: AcceptLine, referenceFolders: [String]) {
        groups = results.groups.map { Group(title: $0.title, snapshots: $0.snapshots.map(Self.snapshot)) }
        acceptFlags = acceptLine.flags(acceptingAnyOf: results)
        self.referenceFolders = referenceFolders.map(Self.url)
    }

    private static func snapshot(for result: SnapshotResult) -> Snapshot {
        let pictures: [(String, String)] = ReportFile.pictures.filter(result.attachments.contains).map {
            (String($0.rawValue.prefix { $0 != "." }), url(ofPath: $0.path(for: result.name)))
        }
        return Snapshot(
            name: result.name, status: result.status.rawValue, messages: result.messages,
            otherCauses: result.otherCauses,
            place: result.file.map { $0 + (result.line.map { ":\($0)" } ?? "") },
            word: result.candidate == nil ? nil : ShellText.quote(result.name),
            files: Dictionary(uniqueKeysWithValues: pictures),
            boxes: ["expected": result.expectedBoxes, "actual": result.actualBoxes].compactMapValues(\.self),
            change: result.change, framesPerSecond: result.framesPerSecond)
    }

    private static func url(ofPath path: String) -> String {
        path.addingPercentEncoding(withAllowedCharacters: .alphanumerics.union(["/", ".", "-", "_"])) ?? ""
    }
}
