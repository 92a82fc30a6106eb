import Foundation

/// Items placed by two of their own fields, as pins on a map.
public struct Scatter: GroupGenerator, Hashable {
    /// How one field maps onto one axis of the group.
    public struct Scale: Hashable, Sendable {
        /// The field, which every item must have as a number.
        public var field: String
        /// The value that puts an item against the leading or top edge; nil for the smallest.
        public var from: Double?
        /// The value that puts it against the opposite edge; nil for the largest. It may be below `from`.
        public var to: Double?

        /// Creates a scale.
        public init(_ field: String, from: Double? = nil, to: Double? = nil) {
            self.field = field
            self.from = from
            self.to = to
        }
    }

    /// Across the group.
    public var x: Scale
    /// Down the group.
    public var y: Scale
    /// In points.
    public var itemSize: CGSize

    /// Creates a scatter generator.
    public init(x: Scale = Scale("x"), y: Scale = Scale("y"), itemSize: CGSize = CGSize(width: 50, height: 50)) {
        self.x = x
        self.y = y
        self.itemSize = itemSize
    }

    public func generate(_ input: GeneratorInput) throws -> GeneratedGroup {
        try ValueCheck().positive(itemSize, "itemSize")
        let bounds: CGRect = input.bounds
        return GeneratedGroup(
            items: try zip(fractions(on: x, input), fractions(on: y, input)).map { across, down in
                let origin = CGPoint(
                    x: bounds.minX + across * (bounds.width - itemSize.width),
                    y: bounds.minY + down * (bounds.height - itemSize.height))
                return GeneratedItem(frame: CGRect(origin: origin, size: itemSize))
            })
    }

    /// How far along the scale each item lies. A scale with no length puts them all in the middle.
    private func fractions(on scale: Scale, _ input: GeneratorInput) throws -> [CGFloat] {
        let number: (Int) throws -> Double? = try input.numbers(scale.field)
        let values: [Double] = try (0..<input.itemCount).map { index in
            guard let value = try number(index) else {
                throw LayoutshotError(
                    .missingField, "item \(index) of a scatter group has no '\(scale.field)'",
                    hint: "give every item that field, or name another with 'x' and 'y'")
            }
            return value
        }
        let from: Double = scale.from ?? values.min() ?? 0
        let to: Double = scale.to ?? values.max() ?? 0
        return values.map { from == to ? 0.5 : CGFloat(($0 - from) / (to - from)) }
    }
}
