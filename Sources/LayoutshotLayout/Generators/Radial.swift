import Foundation

/// Items evenly on a circle about the group's centre, the first at the top, clockwise.
public struct Radial: GroupGenerator, Hashable {
    /// From the centre to each item's centre, in points; nil for the largest that keeps items inside the group.
    public var radius: CGFloat?
    /// In points.
    public var itemSize: CGSize

    /// Creates a radial generator.
    public init(radius: CGFloat? = nil, itemSize: CGSize = CGSize(width: 50, height: 50)) {
        self.radius = radius
        self.itemSize = itemSize
    }

    public func generate(_ input: GeneratorInput) throws -> GeneratedGroup {
        try ValueCheck().positive(itemSize, "itemSize")
        try ValueCheck().notNegative(radius ?? 0, "radius")
        let bounds: CGRect = input.bounds
        let radius: CGFloat = radius ?? max(0, min(bounds.width - itemSize.width, bounds.height - itemSize.height) / 2)
        return GeneratedGroup(
            items: (0..<input.itemCount).map { index in
                let angle: CGFloat = 2 * .pi * CGFloat(index) / CGFloat(input.itemCount)
                let center = CGPoint(
                    x: bounds.midX + radius * sin(angle), y: bounds.midY - radius * cos(angle))
                return GeneratedItem(center: center, size: itemSize)
            })
    }
}
