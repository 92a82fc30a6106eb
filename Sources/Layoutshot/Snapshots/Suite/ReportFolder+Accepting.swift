import Foundation

extension DiagnosticRule {
    static let otherRun: Self = .init("other-run")
}

extension ReportFolder {
    /// Makes the candidates of this report the references, and returns their names. If one is refused, none is written.
    ///
    /// - Parameters:
    ///   - patterns: Which to accept; none for all.
    ///   - store: Where the references are.
    ///   - id: What `AcceptLine` gave for these candidates, or for all of the run; nil to take whatever is here.
    package func accept(_ patterns: [NamePattern], into store: ReferenceStore, id: String? = nil) throws -> [String] {
        let waiting: [SnapshotResult] = try read().snapshots.filter { $0.candidate != nil }
        // The name of a snapshot means that one alone, even if a scene's folder has the same name.
        let names = Set<String>(patterns.map(\.text)).intersection(waiting.map(\.name))
        let wider: [NamePattern] = patterns.filter { !names.contains($0.text) }
        var refusals: [Diagnostic] = wider.filter { pattern in !waiting.contains { pattern.covers($0.name) } }.map {
            Diagnostic(
                .error, .nothingToAccept, "the report has no candidate named '\($0.text)'",
                hint: Suggestion.hint(for: $0.text, among: waiting.map(\.name)) ?? "that run left nothing to accept")
        }
        let chosen: [SnapshotResult] = waiting.filter { result in
            patterns.isEmpty || names.contains(result.name) || wider.contains { $0.covers(result.name) }
        }
        if let id, refusals.isEmpty, id != AcceptLine.id(of: chosen), id != AcceptLine.id(of: waiting) {
            throw LayoutshotError(
                .otherRun, "the report in '\(path)' is from another run than this command, so nothing was accepted",
                hint: "give --report the folder of the page that you looked at, or look at '\(pagePath)'")
        }
        for result in chosen {
            do {
                try Self.checkUnchanged(
                    store.read(result.name, withPicture: candidate(for: result).picture != nil), since: result)
            } catch let error as LayoutshotError {
                refusals += error.diagnostics
            }
        }
        guard refusals.isEmpty else { throw LayoutshotError(refusals) }
        for result in chosen {
            try store.write(candidate(for: result), as: result.name) { try Self.checkUnchanged($0, since: result) }
        }
        for former in chosen.compactMap(\.former) { try store.remove(former) }
        return chosen.map(\.name)
    }

    private func candidate(for result: SnapshotResult) throws -> Reference {
        let candidate = Reference(
            picture: result.candidate?.picture == nil ? nil : try StoredFile.read(path(of: .actual, for: result.name)),
            frames: try StoredFile.read(path(of: .frames, for: result.name)))
        guard candidate.checksums == result.candidate, candidate.frames.map(FramesFile.isReference) == true else {
            throw LayoutshotError(
                .damagedReport, "the files of '\(result.name)' in '\(path)' are missing, or are not those of its run",
                hint: "copy the whole report folder, or run the tests again")
        }
        return candidate
    }

    /// A half that is the candidate's already is fine: an earlier `accept` put it there.
    private static func checkUnchanged(_ reference: Reference, since result: SnapshotResult) throws {
        let now: SnapshotResult.Checksums = reference.checksums
        let allowed: [SnapshotResult.Checksums] = [result.reference, result.candidate].compactMap(\.self)
        guard
            !allowed.contains(where: { $0.picture == now.picture })
                || !allowed.contains(where: { $0.frames == now.frames })
        else { return }
        throw LayoutshotError(
            .referenceChanged, "the reference '\(result.name)' has changed since that run, so nothing was accepted",
            hint: "run the tests again, or check --snapshots")
    }
}
