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
        try explain(findings, isLater: isLater, in: &result)
        guard !isLater else { return try attaching(candidate, findings, to: result) }
        // A snapshot that differs from its former reference would otherwise pass on the next run, unaccepted.
        let isOnlyMissing: Bool = result.status == .missing && findings.verdict.passes
        if policy.record.replacesReferences || (isOnlyMissing && policy.record == .missing) {
            try policy.store.write(
                policy.record.replacesReferences ? candidate : missingHalves(of: candidate), as: name)
            result.status = policy.record.replacesReferences ? .recorded : .added
            if result.status == .added, former == nil {
                result.messages = ["there was no reference, so one was written; look at it, and run again"]
            }
        }
        // A reference that could not be read was never compared, so there is nothing to accept.
        if [.failed, .missing].contains(result.status) || (result.status == .added && former != nil) {
            result.reference = stored.checksums
            result.candidate = candidate.checksums
        }
        guard result.status != .recorded || !findings.verdict.passes else { return result }
        return try attaching(candidate, findings, to: result)
    }

    var missingPaths: [String] {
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
        if !findings.verdict.passes, former == nil { return .failed }
        if !missingPaths.isEmpty { return .missing }
        return findings.verdict.hasSkipped ? .skipped : .passed
    }

    /// A stored picture with the right pixels is kept, since it may have been optimised.
    private func makeCandidate(_ findings: Findings) throws -> Reference {
        var frames: FramesFile = capture.frames
        frames.origin = try origin()
        if let contents = capture.contents?.text { frames.origin.dependencies.append(.contents(contents)) }
        let isCurrent: Bool = findings.comparison?.isIdentical ?? false
        return Reference(
            picture: isCurrent ? compared.picture : try findings.actual.map(SealedPNG.encode),
            frames: Data(frames.text.utf8))
    }

    private func attaching(_ candidate: Reference, _ findings: Findings, to bare: SnapshotResult) throws
        -> SnapshotResult
    {
        var result: SnapshotResult = bare
        var files: [(ReportFile, Data?)] = [(.frames, candidate.frames), (.actual, candidate.picture)]
        if let comparison = findings.comparison, let actual = findings.actual, let expected = findings.expectedPicture {
            let scale: CGFloat = capture.picture.scale
            let shifts: PixelShifts = findings.verdict.shifts(pixelScale: scale)
            let marked: PixelComparison = comparison.marking(shifts, expected: expected, actual: actual)
            files += [(.expected, compared.picture), (.difference, try marked.picture(over: actual).png(.fast))]
            result.change = PictureChange(marked, shifts: shifts, scale: scale)
        }
        if capture.frames.isAnimation, findings.expected != nil { files.append((.expectedFrames, compared.frames)) }
        result.framesPerSecond = capture.framesPerSecond
        result.attachments = try files.compactMap { file, bytes in
            guard let bytes else { return nil }
            try OutputFile.write(bytes, to: policy.report.path(of: file, for: name))
            return file
        }
        return result
    }
}
