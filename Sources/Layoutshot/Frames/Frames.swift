/// Where a scene's elements are at one scroll position.
public struct Frames: Sendable {
    /// The elements, the content size and the offsets, in points.
    public let screen: Screen
    /// What may not be as it was meant.
    public let warnings: [Diagnostic]
    /// Warnings and notes alike.
    let diagnostics: [Diagnostic]
    let views: [ElementID: [ViewRecord]]

    /// What `layoutshot frames` prints: a table for people. O(n log n).
    public var text: String { FramesDocument(screen: screen).text }

    /// What `layoutshot frames --format json` prints. O(n).
    public var json: String { FramesDocument(screen: screen, diagnostics: diagnostics, views: views).json }

    /// The visible views of an element that is an app's own, back to front and beginning with itself. Empty for any other.
    public func views(in element: ElementID) -> [ViewRecord] { views[element] ?? [] }
}
