import LayoutshotLayout

/// A template that is fixed to the screen inside the bars, over the content: a mini player, or a floating button.
public struct Overlay: Sendable {
    /// Where it lies in the room that the bars leave: an edge, a corner, `center`, or `fill` for all of it.
    public var align: Template.Alignment
    /// What it looks like. It hugs its content unless it has a length, or fills, as in a `zstack`.
    public var template: Template
    /// Points between it and the edges of that room.
    public var margin: Insets

    /// Creates an overlay.
    public init(align: Template.Alignment = .bottom, margin: Insets = .zero, template: Template) {
        self.align = align
        self.margin = margin
        self.template = template
    }

    /// The template in its place, within one that fills the room.
    var placed: Template {
        Template(.stack(.depth, [template]), span: template.span).align(align).padding(margin)
    }

    /// Such as `overlay 0 (player)`.
    func name(number: Int) -> String {
        guard case .named(let name) = template.content else { return "overlay \(number)" }
        return "overlay \(number) (\(name.filled { $0 }))"
    }
}
