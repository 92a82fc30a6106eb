import Foundation

/// The folder that holds a run's `index.html`, `results.json` and `junit.xml`, and its pictures under `files/`.
package struct ReportFolder: Sendable {
    /// Browsers stall on a larger page, so further pictures are linked.
    private static let embeddedBytes: Int = 256 << 20

    package let path: String

    package init(_ path: String) {
        self.path = path
    }

    package var pagePath: String { FilePaths.join(path, "index.html") }
    private var resultsPath: String { FilePaths.join(path, "results.json") }
    private var junitPath: String { FilePaths.join(path, "junit.xml") }

    package func path(of file: ReportFile, for name: String) -> String { FilePaths.join(path, file.path(for: name)) }

    package func read() throws -> RunResults {
        let json: Data = try StoredFile.require(
            resultsPath, hint: "name a folder that 'layoutshot test' wrote its report to")
        return try RunResults(json: json, path: resultsPath)
    }

    /// Removes the last run's report, so that a run that is killed leaves nothing old to accept.
    func clear() throws {
        try checkOwnership()
        let old: [SnapshotResult] = (try? read().snapshots) ?? []
        for result in old { try removeFiles(of: result) }
        // The page goes last, since it marks the others as ours.
        for file in [resultsPath, junitPath, pagePath] { try StoredFile.remove(file) }
    }

    /// - Parameters:
    ///   - results: All of them.
    ///   - embeds: Whether the pictures go into the page, or are linked from it.
    func write(_ results: RunResults, embeds: Bool = true) throws {
        var room: Int = embeds ? Self.embeddedBytes : 0
        let page = try OutputFile(pagePath)
        try HTMLReport(results) { result, file in
            guard room > 0 else {
                return file.path(for: result.name).addingPercentEncoding(
                    withAllowedCharacters: .alphanumerics.union(["/", "."]))
            }
            let encoded: String? = try StoredFile.read(path(of: file, for: result.name))?.base64EncodedString()
            room -= encoded?.utf8.count ?? 0
            return encoded.map { "data:image/png;base64," + $0 }
        }.write { try page.write(Data($0.utf8)) }
        try page.commit()
        try OutputFile.write(Data(results.junit.utf8), to: junitPath)
        try OutputFile.write(results.json(), to: resultsPath)
    }

    /// Keeps the latest failure of each Swift assertion, which run one by one and in any order.
    func update(with results: [SnapshotResult]) throws {
        let failures: [SnapshotResult] = results.filter { !$0.attachments.isEmpty }
        guard !failures.isEmpty || results.contains(where: hasFiles) else { return }
        try StoredFile.lock(path) {
            try checkOwnership()
            let old: [SnapshotResult] = (try? read().snapshots) ?? []
            for var result in results {
                result.attachments = ReportFile.allCases.filter { !result.attachments.contains($0) }
                try removeFiles(of: result)
            }
            let names = Set<String>(results.map(\.name))
            try write(RunResults(old.filter { !names.contains($0.name) } + failures), embeds: false)
        }
    }

    /// Joins the reports of shards into this one.
    package func merge(_ folders: [ReportFolder]) throws -> RunResults {
        let parts: [(folder: String, results: RunResults)] = try folders.map { ($0.path, try $0.read()) }
        let merged = try RunResults(merging: parts)
        if folders.contains(where: { FilePaths.resolve($0.path) == FilePaths.resolve(path) }) {
            guard folders.count == 1 else {
                throw LayoutshotError(
                    .outputIsInput, "the merged report would replace the shard in '\(path)'",
                    hint: "choose another --report")
            }
        } else {
            try clear()
            for (folder, part) in zip(folders, parts) { try copyFiles(of: part.results, from: folder) }
        }
        try write(merged)
        return merged
    }

    private func copyFiles(of results: RunResults, from other: ReportFolder) throws {
        for result in results.snapshots {
            for file in result.attachments {
                let bytes: Data = try StoredFile.require(
                    other.path(of: file, for: result.name), hint: "copy the whole report folder")
                try OutputFile.write(bytes, to: path(of: file, for: result.name))
            }
        }
    }

    private func hasFiles(_ result: SnapshotResult) -> Bool { FileStatus(path(of: .frames, for: result.name)) != nil }

    private func removeFiles(of result: SnapshotResult) throws {
        for file in result.attachments { try StoredFile.remove(path(of: file, for: result.name)) }
    }

    /// Throws unless we wrote the files that a report replaces.
    private func checkOwnership() throws {
        let handle: FileHandle? = FileStatus(pagePath)?.kind == .file ? FileHandle(forReadingAtPath: pagePath) : nil
        let page: Data? = try handle?.read(upToCount: HTMLReport.opening.utf8.count)
        guard page != Data(HTMLReport.opening.utf8), page != nil || (try? read()) == nil,
            let other = [pagePath, resultsPath, junitPath].first(where: { FileStatus($0) != nil })
        else { return }
        throw LayoutshotError(
            .outputExists, "'\(other)' is not part of a Layoutshot report",
            hint: "choose another folder for the report")
    }
}
