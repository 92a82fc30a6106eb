import Layoutshot
import LayoutshotUIKit
import Testing

/// The transition and bounds calls of each layout object. App code runs one piece at a time, so it needs no lock.
private final class Journal: @unchecked Sendable {
    var entries: [[String]] = []
}

private final class TellingLayout: RowsLayout {
    var name: String = ""
    var tell: (String) -> Void = { _ in }

    override func prepareForTransition(to newLayout: UICollectionViewLayout) { tell("to \(Self.name(of: newLayout))") }
    override func prepareForTransition(from old: UICollectionViewLayout) { tell("from \(Self.name(of: old))") }
    override func finalizeLayoutTransition() { tell("end") }
    override func finalizeAnimatedBoundsChange() { tell("end") }

    override func prepare(forAnimatedBoundsChange oldBounds: CGRect) {
        tell("width \(Int(oldBounds.width)) to \(Int(collectionView?.bounds.width ?? 0))")
    }

    private static func name(of layout: UICollectionViewLayout) -> String { (layout as? Self)?.name ?? "?" }
}

struct TransitionTests {
    @Test func bothLayoutsHearOfATransition() throws {
        expect(try calls { .setLayout(layout("b", in: $0)) }, equals: ["a: to b, end", "b: from a, end"])
    }

    @Test func theNewLayoutHearsOfARotation() throws {
        expect(try calls { _ in .rotate(to: .landscape) }, equals: ["a: width 300 to 400, end"])
    }

    @Test func theNewLayoutHearsOfAResize() throws {
        expect(try calls { _ in .resize(width: 200, duration: 0) }, equals: ["a: width 300 to 200, end"])
    }

    /// What each layout that heard anything heard. A timeline may be gone through more than once.
    private func calls(_ step: (Journal) -> Timeline.Step) throws -> Set<String> {
        let journal = Journal()
        let playback: Playback = try Scene.small(9, layout: layout("a", in: journal))
            .play(Timeline([step(journal)], fps: 10))
        _ = try playback.frame(at: playback.frameCount - 1)
        return Set(
            journal.entries.filter { $0.count > 1 }.map { "\($0[0]): " + $0.dropFirst().joined(separator: ", ") })
    }

    private func layout(_ name: String, in journal: Journal) -> SceneLayout {
        .uikit {
            let layout = TellingLayout()
            let index: Int = journal.entries.count
            journal.entries.append([name])
            layout.name = name
            layout.tell = { journal.entries[index].append($0) }
            return layout
        }
    }
}
