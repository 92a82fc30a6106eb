import Foundation
import LayoutshotPixels

/// Every snapshot that a scene's settings ask for, named and checked for mistakes before any is drawn.
final class SnapshotPlan {
    /// One variant of the scene under one matrix.
    struct Take {
        let variant: VariantCache.Variant
        let matrix: SnapshotMatrix
        let matrixIndex: Int
        let isIgnored: @Sendable (ElementID) -> Bool

        var scene: Scene { variant.scene }
    }

    enum Subject: Hashable {
        /// With the offsets that gave the position.
        case still(NamedPosition, Offset, [String: SectionOffset])
        case animation(String)
    }

    struct Entry {
        /// Of its reference.
        let name: String
        let take: Take
        let subject: Subject

        var checksPixels: Bool { !take.matrix.checksOnlyFrames }
    }

    let folder: String
    let variants: VariantCache
    private(set) var entries: [Entry] = []
    private(set) var pixelCount: Double = 0
    /// By the name as a disk that ignores letter case sees it.
    private var places: [String: Int] = [:]

    var resources: SceneResources { variants.resources }
    var log: DiagnosticLog { variants.log }

    /// - Parameters:
    ///   - scene: The scene, with its settings.
    ///   - folder: Of its references, inside the store.
    ///   - project: Other places above which the project may have pinned its fonts, after the scene's folder.
    init(_ scene: Scene, folder: String, project: [String] = []) throws {
        let matrices: [SnapshotMatrix] = scene.snapshots.matrices
        let problems: [Diagnostic] =
            matrices.isEmpty ? [SnapshotMatrix.emptyList("snapshots", at: scene.span)] : matrices.flatMap(\.problems)
        guard !problems.contains(where: { $0.severity == .error }) else { throw LayoutshotError(problems) }
        self.folder = folder
        let places: [String] = (scene.folder.map { [$0] } ?? []) + project
        let pinned: String? = places.lazy.compactMap(PinnedFonts.folder).first
        let resources = try SceneResources(
            for: scene,
            fonts: scene.fontPaths.isEmpty ? .shared(pinnedFolder: pinned) : scene.fontLibrary(pinnedFolder: pinned))
        variants = VariantCache(resources: resources, log: scene.makeLog())
        problems.forEach(log.add)
        for (index, matrix) in matrices.enumerated() { try add(matrix, at: index, of: scene) }
        let clamped: [Diagnostic] = log.diagnostics.filter { $0.has(.offsetClamped) }.map { warning in
            Diagnostic(.error, .offsetPastEnd, warning.statement, hint: warning.hint, span: warning.span)
        }
        guard clamped.isEmpty else { throw LayoutshotError(clamped) }
    }

    func layOut(for scene: Scene, matrix: SnapshotMatrix) throws -> LaidOutScene {
        try resources.layOut(scene, scale: matrix.scale, log: log)
    }

    private func add(_ matrix: SnapshotMatrix, at index: Int, of scene: Scene) throws {
        var unmatched: [ElementPattern] = matrix.ignore
        for variant in try matrix.variants(of: scene) {
            let (planned, laidOut): (VariantCache.Variant, LaidOutScene) = try variants.plan(
                variant, scale: matrix.scale)
            let matchers: [@Sendable (ElementID) -> Bool] = try matrix.ignore.map { try $0.matcher(in: laidOut.scene) }
            let take = Take(variant: planned, matrix: matrix, matrixIndex: index) { id in matchers.contains { $0(id) } }
            for subject in try matrix.subjects(on: laidOut, isAlone: scene.snapshots.matrices.count == 1) {
                try add(
                    Entry(name: "\(folder)/\(matrix.name(of: subject, in: variant))", take: take, subject: subject),
                    on: laidOut)
                if case .animation(let name) = subject {
                    // Timing the steps finds an offset past the end.
                    _ = try Playback(matrix.timeline(named: name, in: variant), in: variant) {
                        try self.layOut(for: $0, matrix: matrix)
                    }
                }
                guard !unmatched.isEmpty else { continue }
                let ids: [ElementID] = try screens(of: subject, in: take, on: laidOut).flatMap { $0.elements.map(\.id) }
                unmatched = try unmatched.filter { try !ids.contains(where: $0.matcher(in: laidOut.scene)) }
            }
        }
        warnOfIdleLocales(in: matrix, at: index)
        guard !unmatched.isEmpty else { return }
        throw LayoutshotError(
            unmatched.map {
                Diagnostic(
                    .error, .ignoreUnmatched, "ignore \($0) matches no element in any of these snapshots",
                    hint: "'layoutshot frames' lists the elements on screen", span: $0.span)
            })
    }

    private func add(_ entry: Entry, on laidOut: LaidOutScene) throws {
        let key: String = FilePaths.caseless(entry.name)
        if let other = places[key].map({ entries[$0] }) {
            guard !entry.repeats(other) else { return }
            throw LayoutshotError(
                .snapshotCollision, "two snapshots would share the reference '\(entry.name)'",
                hint: "list each value once, give each device its own name, and check a variant in one way only",
                span: entry.take.matrix.span)
        }
        try RunLimits.checkPictureCount(entries.count + 1)
        let pixels: Double =
            entry.checksPixels
            ? RunLimits.pixelCount(size: laidOut.scrollView.context.container.size, scale: laidOut.scale) : 0
        guard pixels <= Double(ImageFile.pixelLimit) else {
            throw LayoutshotError(
                .limit,
                "'\(entry.name)' would be \((pixels / 1e6).text(decimals: 0)) megapixels; the limit is 100 megapixels a reference",
                hint: "lower the snapshots' scale, or write 'only: frames'", span: entry.take.matrix.span)
        }
        places[key] = entries.count
        pixelCount = pixelCount + pixels
        entries.append(entry)
    }
}

extension SnapshotPlan.Entry {
    /// Whether an earlier matrix asked for the very same check.
    fileprivate func repeats(_ other: Self) -> Bool {
        let mine: SnapshotMatrix = take.matrix
        let theirs: SnapshotMatrix = other.take.matrix
        return take.matrixIndex != other.take.matrixIndex && name == other.name
            && take.scene.device == other.take.scene.device
            && mine.tolerance == theirs.tolerance && checksPixels == other.checksPixels
            && mine.ignore.map(\.description) == theirs.ignore.map(\.description)
    }
}
