/// Where a scene's elements are at one scroll position.
public struct Frames: Sendable {
    /// The elements, the content size and the offsets, in points.
    public let screen: Screen
    /// What may not be as it was meant.
    public let warnings: [Diagnostic]
    /// Warnings and notes alike.
    let diagnostics: [Diagnostic]

    /// What `layoutshot frames` prints: a table for people. O(n log n).
    public var text: String { FramesDocument(screen: screen).text }

    /// What `layoutshot frames --format json` prints. O(n).
    public var json: String { FramesDocument(screen: screen, diagnostics: diagnostics).json }
}
