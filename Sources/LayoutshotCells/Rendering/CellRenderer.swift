import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// Sizes and draws the elements of one laid-out scene: cells, supplementary views and decorations.
///
/// Pictures, animations, snapshots and lint all go through it. They ask the same questions again and again and keep no
/// answers, so a renderer keeps its own, for as long as its content stays the same.
package protocol CellRenderer: AnyObject {
    /// The size that an element wants, in points; nil when it has nothing to measure.
    func preferredSize(for request: SizingRequest) throws -> CGSize?

    /// How an element looks.
    ///
    /// - Parameters:
    ///   - element: The size of its frame is the one to lay its content out in.
    ///   - size: That size with its edges moved to the picture's pixels. Whatever fills the element fills this.
    ///   - state: Whether it is selected or highlighted.
    func look(of element: LayoutElement, size: CGSize, state: ElementState) throws -> ElementLook

    /// The views that an element is made of, back to front, hidden ones included; nil when it is not made of views.
    func views(in element: LayoutElement, state: ElementState) throws -> [ViewRecord]?

    /// A section as an app's data source knows it, with labels for the items at `indexes`; nil to go by the scene.
    func details(ofSection section: Int, labelling indexes: [Int]) throws -> ScreenDetails.Section?

    /// Logs warnings about elements that have come into view, whether or not they will be drawn.
    func check(_ elements: some Collection<LayoutElement>)
}

extension CellRenderer {
    package func views(in element: LayoutElement, state: ElementState) -> [ViewRecord]? { nil }
    package func details(ofSection section: Int, labelling indexes: [Int]) -> ScreenDetails.Section? { nil }
    package func check(_ elements: some Collection<LayoutElement>) {}
}

/// One element as it is drawn at one size and in one state.
package struct ElementLook: Sendable {
    /// With the origin at the element's top left corner.
    package var drawing: Drawing
    /// Its texts, back to front.
    package let texts: [TextReport]
    /// Whether it only stands in for content that nobody has described.
    package let isPlaceholder: Bool
    /// How the element moves itself within its frame, before its attributes' transform; nil if it stays there.
    package var ownTransform: Projection?
    /// The opacity that it has given itself in place of its attributes', as a multiple of theirs.
    package var ownOpacity: Double = 1

    package init(drawing: Drawing, texts: [TextReport] = [], isPlaceholder: Bool = false) {
        self.drawing = drawing
        self.texts = texts
        self.isPlaceholder = isPlaceholder
    }
}
