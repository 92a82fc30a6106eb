import Foundation

/// Items in a loose pile, the first on top and upright. Scene files call it `stack`.
///
/// The others wind outward on a sunflower's spiral, so that raising `spread` opens the pile evenly, as a pinch would.
public struct Pile: GroupGenerator, Hashable {
    /// In points.
    public var itemSize: CGSize
    /// The first item's centre, in points from the group's outer corner; nil for the group's centre.
    public var center: CGPoint?
    /// From the first item's centre to the last one's, in points.
    public var spread: CGFloat
    /// The most that an item is turned either way, in degrees.
    public var rotation: CGFloat

    /// Creates a pile generator.
    public init(
        itemSize: CGSize = CGSize(width: 50, height: 50), center: CGPoint? = nil, spread: CGFloat = 8,
        rotation: CGFloat = 10
    ) {
        self.itemSize = itemSize
        self.center = center
        self.spread = spread
        self.rotation = rotation
    }

    public func generate(_ input: GeneratorInput) throws -> GeneratedGroup {
        try ValueCheck().positive(itemSize, "itemSize")
        try ValueCheck().notNegative(spread, "spread")
        let middle: CGPoint = center ?? CGPoint(x: input.bounds.midX, y: input.bounds.midY)
        let goldenAngle: CGFloat = .pi * (3 - CGFloat(5).squareRoot())
        let last: Int = input.itemCount - 1
        return GeneratedGroup(
            items: (0..<input.itemCount).map { index in
                let angle: CGFloat = CGFloat(index) * goldenAngle
                let distance: CGFloat = spread * (CGFloat(index) / CGFloat(max(1, last))).squareRoot()
                let place = CGPoint(x: middle.x + distance * cos(angle), y: middle.y + distance * sin(angle))
                return GeneratedItem(
                    center: place, size: itemSize, zIndex: last - index, rotation: rotation * sin(angle))
            })
    }
}
