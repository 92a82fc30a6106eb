import Foundation

/// Items in a line along the scroll axis that swings from side to side on a sine. The first is on the centre line.
///
/// The group is as long as its items need.
public struct Wave: GroupGenerator, Hashable {
    /// From the centre line to a crest, in points; nil for the largest that keeps items inside the group.
    public var amplitude: CGFloat?
    /// From one crest to the next, in points.
    public var wavelength: CGFloat
    /// In points.
    public var itemSize: CGSize
    /// Between neighbours along the scroll axis, in points. It may be negative.
    public var spacing: CGFloat

    /// Creates a wave generator.
    public init(
        amplitude: CGFloat? = nil, wavelength: CGFloat = 600, itemSize: CGSize = CGSize(width: 50, height: 50),
        spacing: CGFloat = 0
    ) {
        self.amplitude = amplitude
        self.wavelength = wavelength
        self.itemSize = itemSize
        self.spacing = spacing
    }

    public func generate(_ input: GeneratorInput) throws -> GeneratedGroup {
        let axis: Axis = input.scrollDirection
        let pitch: CGFloat = itemSize[axis] + spacing
        try ValueCheck().positive(itemSize, "itemSize")
        try ValueCheck().positive(wavelength, "wavelength")
        try ValueCheck().positive(pitch, "the item's \(axis.lengthName) plus the spacing")
        let bounds: CGRect = input.bounds
        let amplitude: CGFloat = amplitude ?? max(0, (bounds.size[axis.cross] - itemSize[axis.cross]) / 2)
        let items: [GeneratedItem] = (0..<input.itemCount).map { index in
            let distance: CGFloat = CGFloat(index) * pitch
            let side: CGFloat = bounds.middle(axis.cross) + amplitude * sin(2 * .pi * distance / wavelength)
            let along: CGFloat = bounds.start(axis) + itemSize[axis] / 2 + distance
            return GeneratedItem(center: CGPoint(along: axis, along, across: side), size: itemSize)
        }
        return GeneratedGroup(items: items, extent: (items.last?.frame.end(axis) ?? 0) + input.contentInsets.end(axis))
    }
}
