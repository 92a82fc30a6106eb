import Foundation
import LayoutshotLayout
import LayoutshotPixels

extension Verdict {
    private static let lineLimit: Int = 12

    /// The differences in words, each cause before its effects; empty while the snapshot passes.
    package var lines: [String] {
        let all: [String] = findings.map(\.text)
        let shown: [String] =
            all.count > Self.lineLimit
            ? all.prefix(Self.lineLimit - 1) + ["and \(all.count - Self.lineLimit + 1) more changes"] : all
        return shown + measurements
    }

    /// The first line, in words that other snapshots share when they fail for the same reason.
    package func cause(inScene scene: String) -> String? {
        findings.first.map { $0.isLocal ? "\(scene): \($0.cause)" : $0.cause }
    }

    /// Whether the details tell of a change, which neither fonts nor libraries could have made.
    package var hasKnownCause: Bool { causes?.findings.isEmpty == false }

    /// The first of those changes, each once, in words that other snapshots share.
    package var knownCauses: [String] {
        (causes?.findings ?? []).grouped(by: \.cause).prefix(Self.lineLimit).map { $0[0].cause }
    }

    /// What only moved between the two pictures of a still.
    package func shifts(pixelScale: CGFloat) -> PixelShifts {
        guard let still else { return PixelShifts() }
        return PixelShifts(
            from: still.old, to: still.new, difference: details, changedParts: Set(causes?.areas.map(\.name) ?? []),
            pixelScale: pixelScale)
    }

    /// Where the elements and bars that changed were and are, for the report to box.
    package var boxes: (expected: [SnapshotBox], actual: [SnapshotBox]) {
        guard !passes, let still else { return ([], []) }
        let marked: Set<ElementID> = changedElements.union(causes?.elements ?? [])
        func boxes(on screen: ScreenRecord, names: ElementNames, where isMarked: (ElementID) -> Bool) -> [SnapshotBox] {
            let page = CGRect(origin: .zero, size: screen.size)
            let areas: [(name: String, frame: CGRect)] =
                blamedAreas + (causes?.areas ?? []).filter { !$0.frame.contains(page) }
            let elements: [(name: String, frame: CGRect)] = screen.elements.filter { isMarked($0.id) }
                .prefix(SnapshotBox.limit).map { (names.name(of: $0.id), screen.screenFrame(of: $0)) }
            return (areas + elements).map { SnapshotBox($0, frame: $1, in: screen.size) }.grouped(by: \.self).map {
                $0[0]
            }
        }
        return (
            boxes(on: still.old, names: ElementNames(details: details?.old)) { id in
                (details.map { $0.target(of: id) } ?? id).map(marked.contains) ?? true
            },
            boxes(on: still.new, names: ElementNames(details: details?.new)) {
                marked.contains($0) || details?.isInserted($0) == true
            }
        )
    }

    private var findings: [Finding] { passes ? [] : viewport + (causes?.findings ?? []) + symptoms }
}
