import Foundation
import LayoutshotCairo
import LayoutshotPixels

/// One snapshot beside its reference, with all that is needed to judge it on any thread.
struct SnapshotCheck: Sendable {
    /// What a closer look found.
    struct Findings {
        var verdict: Verdict
        var expected: FramesFile?
        var actual: Bitmap?
        var comparison: PixelComparison?
        var expectedPicture: Bitmap?
        /// Whether the reference was recorded with other fonts or libraries.
        var hasOtherFonts: Bool = false
        /// Why a half of the reference could not be read.
        var damage: [Diagnostic] = []
    }

    let name: String
    let capture: Capture
    let stored: Reference
    let matrix: SnapshotMatrix
    let isIgnored: @Sendable (ElementID) -> Bool
    let policy: SnapshotPolicy
    let checksums: PictureChecksums
    /// Hashes fonts, so it is called only when the snapshot does not simply pass.
    let origin: @Sendable () throws -> Origin
    /// For a reference from another machine that differs.
    var excuse: ForeignExcuse?
    /// For a snapshot of a scene that was renamed.
    var former: FormerReferences.Match?

    /// What the snapshot is judged by.
    var compared: Reference { former?.reference ?? stored }

    /// Whether the reference is from another machine and that is to be excused.
    func skipsForeign() throws -> Bool {
        guard policy.foreign == .skip, let frames = compared.frames,
            let there = try? FramesFile.origin(of: frames, path: name)
        else { return false }
        return there.isForeign(to: try origin())
    }

    func run() throws -> (result: SnapshotResult, errors: [Diagnostic]) {
        if policy.record != .all, try isUnchanged() {
            return (SnapshotResult(name: name, status: .passed), [])
        }
        let findings: Findings = try examine()
        if former != nil, !findings.damage.isEmpty {
            var alone: SnapshotCheck = self
            alone.former = nil
            return try alone.run()
        }
        let result: SnapshotResult = try conclude(findings)
        return (result, result.status == .error ? findings.damage : [])
    }

    /// Whether the reference is known to match without being parsed or decoded.
    func isUnchanged() throws -> Bool {
        guard let frames = stored.frames, FramesFile.file(frames, hasBody: capture.frames.body) else { return false }
        guard !matrix.checksOnlyFrames else { return true }
        guard let file = stored.picture else { return false }
        return SealedPNG.file(file, holds: try checksums.checksum(of: capture.picture))
    }

    private func examine() throws -> Findings {
        var findings = Findings(verdict: Verdict(ignoring: isIgnored))
        do {
            findings.expected = try compared.frames.map {
                try FramesFile(reference: $0, path: policy.store.framesPath(name))
            }
        } catch let error as LayoutshotError where !error.diagnostics[0].has(.newerFormat) {
            findings.damage = error.diagnostics
        }
        if let expected = findings.expected {
            findings.hasOtherFonts = expected.origin.isForeign(to: try origin())
            findings.verdict = Verdict(ignoring: isIgnored, hasOtherFonts: findings.hasOtherFonts)
            findings.verdict.judgeFrames(expected: expected, actual: capture.frames, excuses: excuse?.frames ?? [])
            findings.verdict.judgeChecksums(expected: expected, actual: capture.frames, skipsPixels: excuse != nil)
        }
        guard !matrix.checksOnlyFrames else { return findings }
        let actual: Bitmap = try checksums.renderer.bitmap(of: capture.picture)
        findings.actual = actual
        do {
            if let file = compared.picture {
                compare(try Bitmap(decoding: file), with: actual, into: &findings)
            }
        } catch {
            let message: String = "cannot read the reference '\(policy.store.picturePath(name))': \(error.message)"
            let hint: String = (error.isPointer ? error.hint : nil) ?? "restore it, or record it again"
            findings.damage.append(Diagnostic(.error, .damagedReference, message, hint: hint))
        }
        return findings
    }

    private func compare(_ expected: Bitmap, with actual: Bitmap, into findings: inout Findings) {
        let screen: ScreenRecord? = capture.frames.isAnimation ? nil : capture.frames.screens[0]
        let screens: [ScreenRecord] = screen.map { [$0] + (findings.expected?.screens.prefix(1) ?? []) } ?? []
        let tolerance = PixelTolerance(matrix.tolerance)
        let masks: [PixelRect] = findings.verdict.masks(on: screens, pixelScale: capture.picture.scale)
        var comparison = PixelComparison(expected: expected, actual: actual, tolerance: tolerance, ignoring: masks)
        defer { findings.comparison = comparison }
        findings.expectedPicture = expected
        // Another machine does not explain another size.
        if let excuse, let frames = findings.expected, !comparison.passes, expected.bounds == actual.bounds {
            // An allowance of pixels may be meant for a word that changes.
            if let contents = excuse.contents, tolerance.pixels == 0 {
                findings.verdict.judgeContents(changed: contents.changes(from: ElementContents(recordedIn: frames)))
            }
            // Frames that fail say more than pixels, most of which may differ only by their fonts.
            guard findings.verdict.passes else { return }
            comparison = excuse.pixels.compare(
                (expected, frames), with: (actual, capture.frames), tolerance: tolerance, ignoring: masks)
            if comparison.passes { findings.verdict.skipPixels() }
        }
        findings.verdict.judgePixels(comparison, of: screen, pixelScale: capture.picture.scale)
    }
}

extension PixelTolerance {
    init(_ tolerance: SnapshotTolerance) {
        self.init(
            levels: tolerance.levels, pixels: tolerance.pixels, deltaE: tolerance.deltaE,
            antialiasing: tolerance.antialiasing)
    }
}
