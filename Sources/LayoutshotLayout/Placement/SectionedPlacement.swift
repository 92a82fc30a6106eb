import Foundation

/// What the built-in layouts know beyond frames. Their queries accept `CGRect.everything`.
package protocol SectionedPlacement: Placement {
    /// UIKit's `adjustedContentInset` for this layout.
    var adjustedContentInset: Insets { get }

    /// Whether the picture is mirrored right to left. UIKit leaves a custom layout alone unless it asks.
    var isMirroredRightToLeft: Bool { get }

    /// How a section scrolls across the layout's axis, as far as it is measured at `viewport`; nil if it does not.
    func scroller(inSection section: Int, viewport: Viewport) throws -> SectionScroller?

    /// The section's visible-items closure with the context to call it in; nil if it has none.
    func visibleItemsHandler(
        inSection section: Int, viewport: Viewport
    ) throws -> (handler: VisibleItemsHandler, context: VisibleItemsContext)?

    /// How far outside the view a cell may be and still be brought in by its effects.
    var effectsReach: CGFloat { get }

    /// The outlines of the sections and groups that touch `rect`, outermost first.
    func guides(in rect: CGRect, viewport: Viewport) throws -> [LayoutGuide]

    /// The outline of one section; nil if there is no such section.
    func guide(forSection section: Int, viewport: Viewport) throws -> LayoutGuide?
}

/// The outline of a section, or of a group or a flow layout's line, for annotation and lint.
package struct LayoutGuide: Hashable, Sendable {
    package var section: Int
    /// 0 for a section, 1 for its top group or a line, and one more for each level of nesting.
    package var depth: Int
    /// Content coordinates from a placement; viewport coordinates in a `Screen`. It includes the insets, and for a
    /// section its headers and footers.
    package var frame: CGRect
    /// A section's insets lie inside `innerFrame`; a group's inside `frame`.
    package var insets: Insets
    /// A section's frame without its headers and footers; a group's frame.
    package var innerFrame: CGRect
    /// The axis that its children follow; nil for a custom or generated group.
    package var axis: Axis?
    /// The gap that was asked for between children.
    package var spacing: CGFloat
    package var span: SourceSpan?
    package var sidewaysOffset: CGFloat?
    /// Only `guide(forSection:viewport:)` gives these.
    package var facts: SectionFacts?

    func moved(by offset: CGPoint) -> LayoutGuide {
        var guide: LayoutGuide = self
        guide.frame = frame.moved(by: offset)
        guide.innerFrame = innerFrame.moved(by: offset)
        return guide
    }
}
