import Foundation
import LayoutshotLayout

/// Distances in points from the four edges of a rectangle.
public struct UIEdgeInsets: Equatable, Codable, Sendable {
    public var top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat

    public static let zero: UIEdgeInsets = .init()

    // No default arguments: apps declare `init(top:)` and the like themselves.
    public init(top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat) {
        self.top = top
        self.left = left
        self.bottom = bottom
        self.right = right
    }

    public init() { self.init(top: 0, left: 0, bottom: 0, right: 0) }

    init(_ insets: Insets) {
        self.init(top: insets.top, left: insets.leading, bottom: insets.bottom, right: insets.trailing)
    }

    var lowered: Insets { Insets(top: top, leading: left, bottom: bottom, trailing: right) }
}

/// Distances in points from the four edges of a rectangle, named by the direction of reading.
public struct NSDirectionalEdgeInsets: Hashable, Codable, Sendable {
    public var top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat

    public static let zero: NSDirectionalEdgeInsets = .init()

    public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
        self.top = top
        self.leading = leading
        self.bottom = bottom
        self.trailing = trailing
    }

    public init() { self.init(top: 0, leading: 0, bottom: 0, trailing: 0) }

    init(_ insets: Insets) {
        self.init(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
    }

    var lowered: Insets { Insets(top: top, leading: leading, bottom: bottom, trailing: trailing) }
}

/// A distance in points on both axes.
public struct UIOffset: Equatable, Codable, Sendable {
    public var horizontal: CGFloat, vertical: CGFloat

    public static let zero: UIOffset = .init()

    public init(horizontal: CGFloat, vertical: CGFloat) {
        self.horizontal = horizontal
        self.vertical = vertical
    }
    public init() { self.init(horizontal: 0, vertical: 0) }
}

extension CGRect {
    public func inset(by insets: UIEdgeInsets) -> CGRect {
        CGRect(
            x: origin.x + insets.left, y: origin.y + insets.top, width: size.width - insets.lowered.sum(.horizontal),
            height: size.height - insets.lowered.sum(.vertical))
    }
}
