import Foundation

/// Makes the frames of a group: a container, an item count and fields in; frames and the group's extent out.
///
/// It may be asked more than once, and must give the same answer for the same input.
public protocol GroupGenerator: Sendable {
    /// One frame for each item, in order. With fewer, the group repeats for the items that are left.
    func generate(_ input: GeneratorInput) throws -> GeneratedGroup
}

/// What a ``GroupGenerator`` works from. Lengths are points.
public struct GeneratorInput {
    /// The group's size, insets included.
    public let size: CGSize
    /// The group's insets. They are not applied to the frames again.
    public let contentInsets: Insets
    /// The axis that the section's groups follow each other along.
    public let scrollDirection: Axis
    /// How many items there are to place.
    public let itemCount: Int
    /// The device and its settings.
    public let traits: Traits

    let column: (String) throws -> ((Int) throws -> Double?)?
    /// The height that the item at an index asks for at the width of a size, whose height is the estimate.
    let preferredHeight: (Int, CGSize) throws -> CGFloat

    /// The group less its insets, from the group's outer corner.
    public var bounds: CGRect { CGRect(origin: .zero, size: size).shrunk(by: contentInsets) }

    /// Looks a field up once, and returns its value as a number for each index below `itemCount`: nil where an item
    /// lacks it, and an error where it is not a number.
    public func numbers(_ field: String) throws -> (Int) throws -> Double? {
        guard let values = try column(field) else { return { _ in nil } }
        return { [itemCount] index in try (0..<itemCount).contains(index) ? values(index) : nil }
    }
}

/// One cell of a custom or generated group.
public struct GeneratedItem: Hashable, Sendable {
    /// In points from the group's outer corner.
    public var frame: CGRect
    /// Higher is nearer the viewer.
    public var zIndex: Int
    /// Degrees clockwise about its centre.
    public var rotation: CGFloat

    /// Creates an item.
    public init(frame: CGRect, zIndex: Int = 0, rotation: CGFloat = 0) {
        self.frame = frame
        self.zIndex = zIndex
        self.rotation = rotation
    }

    /// Creates an item around a point.
    public init(center: CGPoint, size: CGSize, zIndex: Int = 0, rotation: CGFloat = 0) {
        let origin = CGPoint(x: center.x - size.width / 2, y: center.y - size.height / 2)
        self.init(frame: CGRect(origin: origin, size: size), zIndex: zIndex, rotation: rotation)
    }
}

/// What a ``GroupGenerator`` made.
public struct GeneratedGroup: Hashable, Sendable {
    /// The cells, in the order of their items.
    public var items: [GeneratedItem]
    /// The group's length along the scroll axis in points, insets included; nil keeps the length it was given.
    public var extent: CGFloat?

    /// Creates a group.
    public init(items: [GeneratedItem], extent: CGFloat? = nil) {
        self.items = items
        self.extent = extent
    }
}

/// UIKit's custom group: the generator whose group keeps its size.
package struct CustomFrames: GroupGenerator {
    private let frames: @Sendable (GeneratorInput) throws -> [GeneratedItem]

    package init(_ frames: @escaping @Sendable (GeneratorInput) throws -> [GeneratedItem]) {
        self.frames = frames
    }

    package func generate(_ input: GeneratorInput) throws -> GeneratedGroup {
        GeneratedGroup(items: try frames(input))
    }
}
