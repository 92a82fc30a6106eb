import Foundation

/// How cells change with their distance from the centre of the view: a carousel's curve.
///
/// Each property is linear between the keys, and constant beyond them. With no negative key, the curve is
/// taken on the absolute distance.
public struct Effects: Hashable, Sendable, ExpressibleByArrayLiteral {
    /// The look of a cell at one distance. A nil property leaves the cell as it is there.
    public struct Key: Hashable, Sendable {
        /// From the view's centre to the cell's, along the axis that the section scrolls on, as a signed fraction of
        /// the view's length.
        public var at: CGFloat
        /// A factor for both axes.
        public var scale: CGFloat?
        /// From 0 to 1.
        public var alpha: CGFloat?
        /// Degrees clockwise.
        public var rotation: CGFloat?
        /// Degrees about the vertical axis, in perspective; positive brings the leading edge nearer.
        public var rotationY: CGFloat?
        /// Points toward the trailing edge.
        public var translateX: CGFloat?
        /// Points downward.
        public var translateY: CGFloat?
        /// Rounded to a whole number.
        public var zIndex: CGFloat?

        /// Creates a key.
        public init(
            at: CGFloat, scale: CGFloat? = nil, alpha: CGFloat? = nil, rotation: CGFloat? = nil,
            rotationY: CGFloat? = nil, translateX: CGFloat? = nil, translateY: CGFloat? = nil, zIndex: CGFloat? = nil
        ) {
            self.at = at
            self.scale = scale
            self.alpha = alpha
            self.rotation = rotation
            self.rotationY = rotationY
            self.translateX = translateX
            self.translateY = translateY
            self.zIndex = zIndex
        }
    }

    /// In order of distance.
    public let keys: [Key]

    /// Creates a curve from keys in any order.
    public init(_ keys: [Key]) {
        self.keys = keys.sorted { $0.at < $1.at }
    }

    public init(arrayLiteral keys: Key...) {
        self.init(keys)
    }
}
