import Foundation
import LayoutshotLayout

// MARK: Size and place

extension Template {
    /// Sets the width, padding included.
    public func width(_ length: Length) -> Template { adding(.width(length)) }
    /// Sets the height, padding included.
    public func height(_ length: Length) -> Template { adding(.height(length)) }
    /// Sets the least width.
    public func minWidth(_ length: Length) -> Template { adding(.minWidth(length)) }
    /// Sets the greatest width.
    public func maxWidth(_ length: Length) -> Template { adding(.maxWidth(length)) }
    /// Sets the least height.
    public func minHeight(_ length: Length) -> Template { adding(.minHeight(length)) }
    /// Sets the greatest height.
    public func maxHeight(_ length: Length) -> Template { adding(.maxHeight(length)) }
    /// Sets the width divided by the height.
    public func aspectRatio(_ ratio: CGFloat) -> Template { adding(.aspectRatio(ratio)) }
    /// When a stack is short of room, the lowest priority shrinks first. The default is 0.
    public func priority(_ priority: CGFloat) -> Template { adding(.priority(priority)) }
    /// Aligns a stack's nodes, or the lines of text.
    public func align(_ alignment: Alignment) -> Template { adding(.align(alignment)) }
    /// Aligns this node in its stack, whatever the stack's alignment.
    public func alignSelf(_ alignment: Alignment) -> Template { adding(.alignSelf(alignment)) }
    /// Sets the room between the node's edge and its content, in points.
    public func padding(_ insets: Insets) -> Template { adding(.padding(insets)) }
    /// Sets the room between the node's edge and its content, in points along each axis.
    public func padding(horizontal: CGFloat = 0, vertical: CGFloat = 0) -> Template {
        padding(Insets(top: vertical, leading: horizontal, bottom: vertical, trailing: horizontal))
    }
    /// Draws the node this many points toward the trailing side and down. The room that it takes stays where it was.
    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> Template { adding(.offset(CGPoint(x: x, y: y))) }
    /// Draws the node turned clockwise about its centre. The room that it takes stays as it was.
    public func rotation(degrees: CGFloat) -> Template { adding(.rotation(degrees)) }
}

// MARK: Look

extension Template {
    /// Fills the node with a colour.
    public func background(_ color: Color) -> Template { adding(.background(Fill(color))) }
    /// Fills the node with a gradient whose `angle` is in degrees, as in CSS: 180 runs downward.
    public func background(gradient colors: [Color], angle: Double = 180) -> Template {
        adding(.background(Fill(gradient: colors, angle: angle)))
    }
    /// Blurs what is behind the node, under its background.
    public func material(_ material: Material) -> Template { adding(.material(material)) }
    /// Rounds the background, border and shadow, an image, and with `clip()` the nodes inside.
    public func cornerRadius(_ corners: Corners, curve: CornerCurve = .continuous) -> Template {
        adding(.cornerRadius(corners)).adding(.cornerCurve(curve))
    }
    /// Draws a line `width` points wide just inside the node's edge, over its content.
    public func border(_ color: Color, width: CGFloat = 1) -> Template { adding(.border(width: width, color: color)) }
    /// Casts a shadow of the node's outline. `radius` is CSS's blur radius, in points.
    public func shadow(radius: CGFloat, offset: CGPoint = .zero, color: Color = "#00000033") -> Template {
        adding(.shadow(radius: radius, offset: offset, color: color))
    }
    /// Fades the node and all inside it, from 0 to 1.
    public func opacity(_ opacity: CGFloat) -> Template { adding(.opacity(opacity)) }
    /// Cuts off whatever reaches past the node's outline.
    public func clip(_ clips: Bool = true) -> Template { adding(.clip(clips)) }
    /// Sets whether an image is cropped to cover its box, or shown whole.
    public func contentMode(_ mode: ContentMode) -> Template { adding(.contentMode(mode)) }
    /// Draws the shape of an image in one colour.
    public func tint(_ color: Color) -> Template { adding(.tint(color)) }
}

// MARK: Text and symbols; on a stack, these pass to the nodes inside

extension Template {
    /// Sets the Dynamic Type style. The default is `body`.
    public func style(_ style: TextStyle) -> Template { adding(.style(style)) }
    /// Sets the font family.
    public func font(_ family: String) -> Template {
        let name = FieldText(family)
        return adding(name.fields.isEmpty ? .font(family) : .deferred(.font, name))
    }
    /// Sets the font size in points. It follows the text size only beside a `style`, as with `UIFontMetrics`.
    public func size(_ points: CGFloat) -> Template { adding(.size(points)) }
    /// Sets the font weight.
    public func weight(_ weight: Weight) -> Template { adding(.weight(weight.number)) }
    /// Sets the colour of text and symbols. The default is `label`.
    public func color(_ color: Color) -> Template { adding(.color(color)) }
    /// Sets the most lines that text takes before it ends in an ellipsis. The default is 1, and 0 is any number.
    public func lines(_ count: Int) -> Template { adding(.lines(count)) }
    /// Stops text from growing past this text size, as `maximumContentSizeCategory` does.
    public func maxTextSize(_ size: TextSize) -> Template { adding(.maxTextSize(size)) }
}

// MARK: Conditions

extension Template {
    /// Draws the node only where `field` is set and is not empty, 0 or false.
    public func shown(if field: String) -> Template { adding(.condition(field: field, isSet: true, span: nil)) }
    /// Draws the node only where `field` is missing, empty, 0 or false.
    public func shown(unless field: String) -> Template { adding(.condition(field: field, isSet: false, span: nil)) }
    /// Changes the node while its item is selected: `.selected { $0.background(.systemGray4) }`.
    public func selected(_ change: (Template) -> Template) -> Template { overriding(.selected, change) }
    /// Changes the node while its item is highlighted.
    public func highlighted(_ change: (Template) -> Template) -> Template { overriding(.highlighted, change) }
    /// Changes the node at the five accessibility text sizes. Returning another kind of node replaces the content.
    public func accessibilitySizes(_ change: (Template) -> Template) -> Template {
        overriding(.accessibilitySizes, change)
    }

    private func overriding(_ situation: Situation, _ change: (Template) -> Template) -> Template {
        var copy: Template = self
        copy.overrides[situation] = change(overrides[situation] ?? .box)
        return copy
    }
}
