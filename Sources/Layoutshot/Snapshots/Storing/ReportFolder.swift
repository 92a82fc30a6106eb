import Foundation

/// The folder that holds a run's `index.html`, `results.json`, `junit.xml` and `summary.md`, and its pictures under `files/`.
package struct ReportFolder: Sendable {
    package let path: String

    package init(_ path: String) {
        self.path = path
    }

    package var pagePath: String { FilePaths.join(path, "index.html") }
    private var resultsPath: String { FilePaths.join(path, "results.json") }
    private var junitPath: String { FilePaths.join(path, "junit.xml") }
    private var summaryPath: String { FilePaths.join(path, "summary.md") }

    package func path(of file: ReportFile, for name: String) -> String { FilePaths.join(path, file.path(for: name)) }

    package func read() throws -> RunResults {
        let json: Data = try StoredFile.require(
            resultsPath, hint: "name a folder that 'layoutshot test' wrote its report to")
        return try RunResults(json: json, path: resultsPath)
    }

    package func acceptLine(for results: RunResults) -> AcceptLine {
        AcceptLine(report: path == SnapshotPolicy.defaultReportFolder ? nil : path, snapshots: results.snapshotsFolder)
    }

    /// Removes the last run's report, so that a run that stops early leaves nothing old to accept or merge.
    package func clear() throws {
        try checkOwnership()
        let old: [SnapshotResult] = (try? read().snapshots) ?? []
        for result in old { try removeFiles(of: result) }
        try removeUnlistedFiles()
        if ownsSummary { try StoredFile.remove(summaryPath) }
        // The page goes last, since it marks the others as ours.
        for file in [resultsPath, junitPath, pagePath] { try StoredFile.remove(file) }
    }

    /// - Parameters:
    ///   - results: All of them.
    ///   - embeds: Whether the pictures go into the page, or are linked from it.
    ///   - jobs: The threads to use; nil for as many as there are cores.
    func write(_ results: RunResults, embeds: Bool = true, jobs: Int? = nil) throws {
        let page = try OutputFile(pagePath)
        let line: AcceptLine = acceptLine(for: results)
        try HTMLReport(results, acceptLine: line, referenceFolders: referenceFolders(of: results)) {
            try StoredFile.read(path(of: $1, for: $0.name))
        }.write(embeds: embeds, jobs: SceneResources.jobCount(jobs)) { try page.write(Data($0.utf8)) }
        try page.commit()
        try OutputFile.write(Data(results.junit.utf8), to: junitPath)
        if ownsSummary {
            try OutputFile.write(Data(MarkdownSummary(results, acceptLine: line).text.utf8), to: summaryPath)
        }
        try OutputFile.write(results.json(), to: resultsPath)
    }

    /// Paths from here to the references: where they are now, and where they are once the report is in a checkout.
    private func referenceFolders(of results: RunResults) -> [String] {
        let named: String = results.snapshotsFolder ?? SnapshotPolicy.defaultSnapshotsFolder
        let route: String = FilePaths.route(from: path, to: named).joined(separator: "/")
        return [route] + (named.hasPrefix("/") ? [] : ["../" + named, "../../" + named].filter { $0 != route })
    }

    /// False for a file of that name that a script of the user's has put here.
    private var ownsSummary: Bool {
        FileStatus(summaryPath) == nil || Self.file(summaryPath, startsWith: MarkdownSummary.opening)
    }

    private static func file(_ path: String, startsWith opening: String) -> Bool {
        let handle: FileHandle? = FileStatus(path)?.kind == .file ? FileHandle(forReadingAtPath: path) : nil
        return (try? handle?.read(upToCount: opening.utf8.count)) == Data(opening.utf8)
    }

    /// Keeps the latest failure of each Swift assertion, which run one by one and in any order.
    func update(with results: [SnapshotResult], in store: ReferenceStore) throws {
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
            try write(
                RunResults(old.filter { !names.contains($0.name) } + failures, snapshotsFolder: store.namedPath),
                embeds: false)
        }
    }

    /// Drops the failures kept for the references in `folder`, whose assertion could not be run this time.
    func forget(folder: String, in store: ReferenceStore) throws {
        let stale: [SnapshotResult] = ((try? read().snapshots) ?? []).filter { FilePaths.folder(of: $0.name) == folder }
        try update(with: stale.map { SnapshotResult(name: $0.name, status: .error) }, in: store)
    }

    /// Joins the reports of shards into this one.
    package func merge(_ folders: [ReportFolder]) throws -> RunResults {
        let isInput: Bool = folders.contains { FilePaths.resolve($0.path) == FilePaths.resolve(path) }
        if !isInput { try clear() }
        let parts: [(folder: String, results: RunResults)] = try folders.map { ($0.path, try $0.read()) }
        let merged = try RunResults(merging: parts)
        guard !isInput || folders.count == 1 else {
            throw LayoutshotError(
                .outputIsInput, "the merged report would replace the shard in '\(path)'",
                hint: "choose another --report")
        }
        for (folder, part) in zip(folders, parts) where !isInput { try copyFiles(of: part.results, from: folder) }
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

    /// A run that was killed wrote no list of its files. Its frames came first, and show that the pictures are ours.
    private func removeUnlistedFiles() throws {
        let folder: String = FilePaths.join(path, "files")
        let files: [String] = try FilePaths.files(under: folder)
        for file in files where file.hasSuffix("." + ReportFile.frames.rawValue) {
            guard try StoredFile.read(file).map(FramesFile.isReference) == true else { continue }
            let start: Substring = file.dropLast(ReportFile.frames.rawValue.count)
            for kind in ReportFile.allCases { try? StoredFile.remove(String(start) + kind.rawValue) }
        }
        for folder in Set(files.map(FilePaths.folder)) { UnfinishedFiles.removeAbandoned(in: folder) }
    }

    private func hasFiles(_ result: SnapshotResult) -> Bool { FileStatus(path(of: .frames, for: result.name)) != nil }

    private func removeFiles(of result: SnapshotResult) throws {
        for file in result.attachments { try StoredFile.remove(path(of: file, for: result.name)) }
    }

    /// Throws unless we wrote the files that a report replaces.
    private func checkOwnership() throws {
        guard !Self.file(pagePath, startsWith: HTMLReport.opening), FileStatus(pagePath) != nil || (try? read()) == nil,
            let other = [pagePath, resultsPath, junitPath].first(where: { FileStatus($0) != nil })
        else { return }
        throw LayoutshotError(
            .outputExists, "'\(other)' is not part of a Layoutshot report",
            hint: "choose another folder for the report")
    }
}
