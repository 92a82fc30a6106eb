import Foundation

/// The parts of a screen that depend on measured text. They are found by laying the scene out with smaller and with
/// larger text and seeing what moves.
package struct TextDependence: Sendable {
    private var keys: Set<ElementRecord.Key> = []
    private var movesContentSize: Bool = false
    private var movesOffset: Bool = false

    /// - Parameter trials: The same screen with text of other sizes.
    package init(of screen: ScreenRecord, trials: [ScreenRecord]) {
        for trial in trials {
            keys.formUnion(ScreenDifference(from: screen, to: trial).keys)
            movesContentSize = movesContentSize || trial.contentSize != screen.contentSize
            movesOffset = movesOffset || trial.contentOffset != screen.contentOffset
        }
    }

    /// Both screens without what depends on text.
    func excusing(_ expected: ScreenRecord, _ actual: ScreenRecord) -> (expected: ScreenRecord, actual: ScreenRecord) {
        var old: ScreenRecord = expected.keeping { !keys.contains($0.key) }
        if movesContentSize { old.contentSize = actual.contentSize }
        if movesOffset {
            old.offset = actual.offset
            old.contentOffset = actual.contentOffset
        }
        return (old, actual.keeping { !keys.contains($0.key) })
    }
}
