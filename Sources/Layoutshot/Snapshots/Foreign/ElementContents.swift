import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// For each element of a still, a checksum of what no font or library changes: its words, their weight and slant, and
/// how many other things it draws. Sizes and places are left out, since they may follow from text.
struct ElementContents: Sendable {
    private static let digits: Int = 6
    /// Keeps the line within the part of a reference that is read for its origin.
    private static let elementLimit: Int = 8_000

    private var checksums: [ElementID: String] = [:]

    /// What they are worked out from, later and on any thread, since a snapshot that passes has no need of them.
    struct Source: Sendable {
        fileprivate let size: CGSize
        fileprivate let layers: [(id: ElementID, layer: Layer)]

        init(of screen: Screen, in laidOut: LaidOutScene) throws {
            size = screen.size
            layers =
                screen.elements.count > ElementContents.elementLimit
                ? [] : try screen.elements.map { ($0.id, try laidOut.layer(for: $0)) }
        }
    }

    init(_ source: Source) {
        for (id, layer) in source.layers {
            let alone = DisplayList(size: source.size, scale: 1, layers: [layer])
            let summary: String = alone.marks.flatMap { Self.summary(of: $0.command) }.joined(separator: "\0")
            checksums[id] = String(Checksum(of: summary).description.suffix(Self.digits))
        }
    }

    /// What a reference recorded; nothing when it has no such line, or one that does not fit its frames.
    init(recordedIn reference: FramesFile) {
        let ids: [ElementID] = Set<ElementID>(reference.screens.first?.elements.map(\.id) ?? []).sorted()
        var rest: Substring = Substring(reference.origin.contents ?? "")
        guard rest.count == ids.count * Self.digits else { return }
        for id in ids {
            checksums[id] = String(rest.prefix(Self.digits))
            rest = rest.dropFirst(Self.digits)
        }
    }

    /// The checksums in the order of their elements, for a reference; nil when there are none.
    var text: String? { checksums.isEmpty ? nil : checksums.sorted { $0.key < $1.key }.map(\.value).joined() }

    /// The elements that both have, with other contents.
    func changes(from other: ElementContents) -> [ElementID] {
        checksums.keys.filter { other.checksums[$0] != nil && other.checksums[$0] != checksums[$0] }.sorted()
    }

    /// Without the elements whose contents depend on the size of text, as a placeholder's label does.
    func steady(through trials: [ElementContents]) -> ElementContents {
        var steady: ElementContents = self
        for id in trials.flatMap(changes) { steady.checksums[id] = nil }
        return steady
    }

    private static func summary(of command: Command) -> [String] {
        guard case .text(let text, _, _) = command else { return ["shape"] }
        return text.styledRuns.map { "\($0.style.font.weight) \($0.style.font.isItalic) \($0.string)" }
    }
}
