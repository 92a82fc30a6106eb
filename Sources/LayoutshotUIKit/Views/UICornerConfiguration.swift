import Foundation

/// The radius of one corner.
public struct UICornerRadius: Hashable, Sendable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
    /// In points. For a concentric corner it is the least.
    let length: CGFloat
    let isConcentric: Bool

    init(length: CGFloat, isConcentric: Bool = false) {
        self.length = length
        self.isConcentric = isConcentric
    }

    public init(floatLiteral value: Double) { self.init(length: value) }
    public init(integerLiteral value: Int) { self.init(length: CGFloat(value)) }

    public static func fixed(_ radius: Double) -> Self { Self(length: radius) }

    public static func containerConcentric(minimum: CGFloat? = nil) -> Self {
        Self(length: minimum ?? 0, isConcentric: true)
    }
}

/// The corners of a view, which are continuous and take the place of its layer's.
public struct UICornerConfiguration: Hashable, Sendable {
    /// Clockwise from the top left. A corner that is nil is left to the layer.
    let radii: [UICornerRadius?]

    static let unspecified: Self = .init(radii: [])

    public static func corners(radius: UICornerRadius) -> Self { Self(radii: [radius, radius, radius, radius]) }
    public static func uniformCorners(radius: UICornerRadius) -> Self { corners(radius: radius) }

    public static func capsule(maximumRadius: Double? = nil) -> Self {
        corners(radius: .fixed(maximumRadius ?? .greatestFiniteMagnitude))
    }

    public static func corners(
        topLeftRadius: UICornerRadius?, topRightRadius: UICornerRadius?, bottomLeftRadius: UICornerRadius?,
        bottomRightRadius: UICornerRadius?
    ) -> Self {
        Self(radii: [topLeftRadius, topRightRadius, bottomRightRadius, bottomLeftRadius])
    }

    public static func uniformEdges(topRadius: UICornerRadius, bottomRadius: UICornerRadius) -> Self {
        Self(radii: [topRadius, topRadius, bottomRadius, bottomRadius])
    }

    public static func uniformEdges(leftRadius: UICornerRadius, rightRadius: UICornerRadius) -> Self {
        Self(radii: [leftRadius, rightRadius, rightRadius, leftRadius])
    }

    public static func uniformTopRadius(
        _ radius: UICornerRadius, bottomLeftRadius: UICornerRadius? = nil, bottomRightRadius: UICornerRadius? = nil
    ) -> Self {
        Self(radii: [radius, radius, bottomRightRadius, bottomLeftRadius])
    }

    public static func uniformBottomRadius(
        _ radius: UICornerRadius, topLeftRadius: UICornerRadius? = nil, topRightRadius: UICornerRadius? = nil
    ) -> Self {
        Self(radii: [topLeftRadius, topRightRadius, radius, radius])
    }
}
