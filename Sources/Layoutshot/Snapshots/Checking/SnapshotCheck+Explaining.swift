extension SnapshotCheck {
    /// Gives `result` its messages, its cause and its boxes.
    ///
    /// - Parameters:
    ///   - findings: What differs.
    ///   - isLater: Whether a later drawing revision recorded the reference.
    ///   - result: Has its status.
    func explain(_ findings: Findings, isLater: Bool, in result: inout SnapshotResult) throws {
        let verdict: Verdict = findings.verdict
        let boxes: (expected: [SnapshotBox], actual: [SnapshotBox]) = verdict.boxes
        result.expectedBoxes = boxes.expected
        result.actualBoxes = boxes.actual
        let isRecording: Bool = policy.record.replacesReferences && !isLater
        let missing: [String] = isRecording || former != nil ? [] : missingPaths.map { "there is no reference '\($0)'" }
        let origin: [String] = verdict.passes ? [] : try explainOrigin(findings)
        let revision: String? =
            !isLater && (verdict.passes || isRecording)
            ? nil : findings.expected?.origin.explanation(ofRevision: Release.drawingRevision)
        result.messages =
            findings.damage.map(\.description) + verdict.lines + missing + origin + (revision.map { [$0] } ?? [])
        if verdict.hasKnownCause { result.knownCauses = verdict.knownCauses }
        if let former {
            let cause: String =
                "the scene '\(FilePaths.folder(of: former.name))' was renamed to '\(result.scene)'"
                + (verdict.passes ? "" : ", and changed")
            result.messages.insert(cause + (verdict.passes ? "; it looks the same" : ""), at: 0)
            result.former = SnapshotResult.Former(name: former.name, checksums: former.reference.checksums)
            result.cause = cause
        } else if result.status == .failed {
            result.cause = verdict.cause(inScene: result.scene)
            guard !verdict.hasKnownCause else { return }
            if findings.hasOtherFonts, excuse == nil { result.cause = "the references have other fonts or libraries" }
            if revision != nil { result.cause = "the references have another drawing revision" }
        }
    }

    func explainOrigin(_ findings: Findings) throws -> [String] {
        try findings.expected?.origin.explanation(of: origin()).map { [$0] } ?? []
    }
}
