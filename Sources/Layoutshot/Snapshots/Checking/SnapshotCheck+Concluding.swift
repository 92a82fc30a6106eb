import Foundation
import LayoutshotPixels

extension SnapshotCheck {
    /// Decides the outcome, and writes the reference and the report's files as it calls for.
    func conclude(_ findings: Findings) throws -> SnapshotResult {
        var result = SnapshotResult(name: name, status: status(of: findings))
        if result.status == .skipped { result.messages = try explainOrigin(findings) }
        // A later revision's results are the corrected ones, so this program never writes over them.
        let isLater: Bool = findings.expected.map { $0.origin.drawingRevision > Release.drawingRevision } ?? false
        guard result.status.isFailure || (policy.record == .all && !isLater) else { return result }

        let candidate: Reference = try makeCandidate(findings)
        guard result.status.isFailure || candidate.checksums != stored.checksums else { return result }
        result.messages = try messages(for: findings, isLater: isLater)
        result.expectedBoxes = findings.verdict.expectedBoxes
        result.actualBoxes = findings.verdict.actualBoxes
        guard !isLater else {
            result.attachments = try attach(candidate, findings)
            return result
        }
        if policy.record.replacesReferences || (result.status == .missing && policy.record == .missing) {
            try policy.store.write(
                policy.record.replacesReferences ? candidate : missingHalves(of: candidate), as: name)
            result.status = policy.record.replacesReferences ? .recorded : .added
            if result.status == .added {
                result.messages = ["there was no reference, so one was written; look at it, and run again"]
            }
        } else if result.status != .error {
            // A reference that could not be read was never compared, so there is nothing to accept.
            result.reference = stored.checksums
            result.candidate = candidate.checksums
        }
        if result.status != .recorded || !findings.verdict.passes {
            result.attachments = try attach(candidate, findings)
        }
        return result
    }

    private var missingPaths: [String] {
        (stored.picture == nil && !matrix.checksOnlyFrames ? [policy.store.picturePath(name)] : [])
            + (stored.frames == nil ? [policy.store.framesPath(name)] : [])
    }

    private func missingHalves(of candidate: Reference) -> Reference {
        Reference(
            picture: stored.picture == nil ? candidate.picture : nil,
            frames: stored.frames == nil ? candidate.frames : nil)
    }

    private func status(of findings: Findings) -> SnapshotResult.Status {
        if !findings.damage.isEmpty { return .error }
        if !findings.verdict.passes { return .failed }
        if !missingPaths.isEmpty { return .missing }
        return findings.verdict.hasSkipped ? .skipped : .passed
    }

    private func messages(for findings: Findings, isLater: Bool) throws -> [String] {
        let missing: [String] =
            policy.record.replacesReferences && !isLater ? [] : missingPaths.map { "there is no reference '\($0)'" }
        let origin: [String] = findings.verdict.passes ? [] : try explainOrigin(findings)
        let revision: String? =
            !isLater && (findings.verdict.passes || policy.record.replacesReferences)
            ? nil : findings.expected?.origin.explanation(ofRevision: Release.drawingRevision)
        return findings.damage.map(\.description) + findings.verdict.lines + missing + origin
            + (revision.map { [$0] } ?? [])
    }

    private func explainOrigin(_ findings: Findings) throws -> [String] {
        try findings.expected?.origin.explanation(of: origin()).map { [$0] } ?? []
    }

    /// A stored picture with the right pixels is kept, since it may have been optimised.
    private func makeCandidate(_ findings: Findings) throws -> Reference {
        var frames: FramesFile = capture.frames
        frames.origin = try origin()
        if let contents = capture.contents?.text { frames.origin.dependencies.append(.contents(contents)) }
        let isCurrent: Bool = findings.comparison?.isIdentical ?? false
        return Reference(
            picture: isCurrent ? stored.picture : try findings.actual.map(SealedPNG.encode),
            frames: Data(frames.text.utf8))
    }

    private func attach(_ candidate: Reference, _ findings: Findings) throws -> [ReportFile] {
        var files: [(ReportFile, Data?)] = [(.frames, candidate.frames), (.actual, candidate.picture)]
        if let comparison = findings.comparison, let actual = findings.actual {
            files += [(.expected, stored.picture), (.difference, try comparison.picture(over: actual).png(.fast))]
        }
        return try files.compactMap { file, bytes in
            guard let bytes else { return nil }
            try OutputFile.write(bytes, to: policy.report.path(of: file, for: name))
            return file
        }
    }
}
