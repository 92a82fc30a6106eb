import Foundation
import LayoutshotLayout

/// The results of one run, as `results.json` holds them.
package struct RunResults: Codable, Hashable, Sendable {
    package static let currentVersion: Int = 2

    private(set) var version: Int = currentVersion
    /// A checksum of the names in the whole suite, which tells whether shards belong together.
    package let suite: String
    package let shard: Shard
    /// Whether recording was asked for, in which case an obsolete reference does not fail the run.
    package let isRecording: Bool
    /// The folder of references as the run named it, for the commands that a report offers; nil for the default.
    package let snapshotsFolder: String?
    /// The worst first, then by name.
    package let snapshots: [SnapshotResult]

    package init(
        _ snapshots: [SnapshotResult], suite: String = "", shard: Shard = .whole, isRecording: Bool = false,
        snapshotsFolder: String? = nil
    ) {
        // A reference that `accept` will move to its scene's new name is no failure of its own.
        let moved = Set<String>(snapshots.filter { $0.candidate != nil }.compactMap(\.former?.name))
        self.snapshots = snapshots.filter { $0.status != .obsolete || !moved.contains($0.name) }.sorted {
            ($0.status.rank, $0.name) < ($1.status.rank, $1.name)
        }
        self.suite = suite
        self.shard = shard
        self.isRecording = isRecording
        self.snapshotsFolder = snapshotsFolder
    }

    /// The file may have been downloaded, and its names become paths, so none may lead out of its folder.
    package init(json: Data, path: String) throws {
        self = try StoredFormat.decode(json, upTo: Self.currentVersion, as: "results", path: path)
        let stray: String? = (snapshots.map(\.name) + snapshots.compactMap(\.former?.name)).first { name in
            let parts: [[UInt8]] = Array(name.utf8).split(
                separator: UInt8(ascii: "/"), omittingEmptySubsequences: false
            ).map(Array.init)
            return parts.contains { $0.contains(0) || $0.allSatisfy { $0 == UInt8(ascii: ".") } }
        }
        guard
            let reason = stray.map({ "'\($0)' is not the name of a snapshot" })
                ?? (shard.isValid ? nil : "there is no shard \(shard)")
        else { return }
        throw LayoutshotError(.unreadableFile, "'\(path)' is damaged: \(reason)", hint: "run the tests again")
    }

    package func json() throws -> Data {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return try encoder.encode(self) + Data("\n".utf8)
    }

    package func fails(_ result: SnapshotResult) -> Bool {
        result.status.isFailure && !(isRecording && result.status == .obsolete)
    }

    package var passes: Bool { !snapshots.contains(where: fails) }

    /// The outcomes that occurred, the worst first.
    package var counts: [(status: SnapshotResult.Status, count: Int)] {
        snapshots.grouped(by: \.status).map { ($0[0].status, $0.count) }
    }

    /// Such as "2 failed, 10 passed".
    package var summary: String {
        let parts: [String] = counts.map { $0 == .error ? Naming.count($1, "error") : "\($1) \($0.rawValue)" }
        return (parts.isEmpty ? "no snapshots" : parts.joined(separator: ", "))
            + (shard == .whole ? "" : " in shard \(shard)")
    }
}

extension RunResults {
    /// Joins all the shards of one suite.
    ///
    /// - Parameter parts: At least one, each with the folder that it was read from.
    package init(merging parts: [(folder: String, results: RunResults)]) throws {
        let first: RunResults = parts[0].results
        if let other = parts.first(where: {
            $0.results.suite != first.suite || $0.results.shard.count != first.shard.count
        }) {
            throw LayoutshotError(
                .shardMismatch, "'\(parts[0].folder)' and '\(other.folder)' are not parts of one run",
                hint: "give every shard the same commit, paths, --filter and N")
        }
        var problems: [Diagnostic] = parts.grouped(by: \.results.shard).filter { $0.count > 1 }.map { repeats in
            let folders: String = Naming.list(repeats.map { "'\($0.folder)'" })
            return Diagnostic(
                .error, .shardRepeated, "shard \(repeats[0].results.shard) is repeated, in \(folders)",
                hint: "name each once")
        }
        let absent: [Int] = Set(1...first.shard.count).subtracting(parts.map(\.results.shard.index)).sorted()
        problems += absent.prefix(20).map {
            Diagnostic(
                .error, .shardMissing, "shard \($0)/\(first.shard.count) is missing",
                hint: "its job may have ended before writing a report")
        }
        guard problems.isEmpty else { throw LayoutshotError(problems) }
        // Every shard reports a scene that cannot be read.
        let all: [SnapshotResult] = parts.flatMap(\.results.snapshots).grouped(by: \.self).map { $0[0] }
        self.init(
            all, suite: first.suite, isRecording: parts.allSatisfy(\.results.isRecording),
            snapshotsFolder: first.snapshotsFolder)
    }
}
