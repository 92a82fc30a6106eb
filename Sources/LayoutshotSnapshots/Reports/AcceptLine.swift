import LayoutshotPixels

/// The `layoutshot accept` command that is offered for copying. It accepts what was shown with it, or nothing.
package struct AcceptLine: Sendable {
    private let folders: [String]

    /// Nil stands for a default folder.
    package init(report: String?, snapshots: String?) {
        folders = [("--report", report), ("--snapshots", snapshots)].flatMap { flag, path in
            path.map { [flag, $0.hasPrefix("-") ? "./" + $0 : $0] } ?? []
        }
    }

    /// Tells these candidates from those of any other run.
    package static func id(of results: [SnapshotResult]) -> String {
        let lines: [String] = results.compactMap { result in
            result.candidate.map { "\(result.name) \($0.picture ?? "") \($0.frames ?? "")" }
        }
        return String(Checksum(of: lines.sorted().joined(separator: "\n")).description.prefix(10))
    }

    package func text(accepting result: SnapshotResult) -> String {
        let flags: [String] = folders + ["--id", Self.id(of: [result])]
        return text(result.name.hasPrefix("-") ? flags + ["--", result.name] : [result.name] + flags)
    }

    package func text(acceptingAllOf results: RunResults) -> String {
        "layoutshot accept " + flags(acceptingAnyOf: results)
    }

    /// The id of a whole run serves for any of its snapshots.
    func flags(acceptingAnyOf results: RunResults) -> String {
        (folders + ["--id", Self.id(of: results.snapshots)]).map(ShellText.quote).joined(separator: " ")
    }

    private func text(_ words: [String]) -> String {
        "layoutshot accept " + words.map(ShellText.quote).joined(separator: " ")
    }
}
