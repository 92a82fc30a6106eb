/// What a background is painted with: one colour, or a linear gradient.
public struct Fill: Hashable, Sendable, ExpressibleByStringLiteral {
    /// One colour, or the stops of a gradient, evenly spaced.
    public var colors: [Color]
    /// The gradient's direction in degrees, as in CSS: 90 runs to the right and 180 downward.
    public var angle: Double

    /// Creates a fill of one colour.
    public init(_ color: Color) {
        self.init(gradient: [color])
    }

    /// Creates a linear gradient.
    public init(gradient colors: [Color], angle: Double = 180) {
        self.colors = colors
        self.angle = angle
    }

    /// Creates a fill of the colour that `text` names.
    public init(stringLiteral text: String) {
        self.init(Color(stringLiteral: text))
    }
}
