import LayoutshotLayout

/// Some of a rectangle's edges.
public struct UIRectEdge: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let top: Self = Self(rawValue: 1), left: Self = Self(rawValue: 2)
    public static let bottom: Self = Self(rawValue: 4), right: Self = Self(rawValue: 8), all: Self = Self(rawValue: 15)
}

/// Some of a rectangle's corners.
public struct UIRectCorner: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let topLeft: Self = Self(rawValue: 1), topRight: Self = Self(rawValue: 2)
    public static let bottomLeft: Self = Self(rawValue: 4), bottomRight: Self = Self(rawValue: 8)
    public static let allCorners: Self = .init(rawValue: .max)
}

/// Some of a rectangle's edges, named by the direction of reading.
public struct NSDirectionalRectEdge: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let top: Self = Self(rawValue: 1), leading: Self = Self(rawValue: 2)
    public static let bottom: Self = Self(rawValue: 4), trailing: Self = Self(rawValue: 8)
    public static let all: Self = .init(rawValue: 15)

    var lowered: RectEdges { RectEdges(rawValue: Int(intersection(.all).rawValue)) }
}

/// The edge or corner that a boundary item keeps to.
public enum NSRectAlignment: Int, Sendable {
    case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing

    var lowered: BoundaryItem.Alignment { BoundaryItem.Alignment.allCases[rawValue] }
}

/// The boundary that a section's insets are measured from.
public enum UIContentInsetsReference: Int, Sendable {
    case automatic, none, safeArea, layoutMargins, readableContent

    var lowered: ContentInsetsReference { ContentInsetsReference.allCases[rawValue] }
}

/// One axis or both.
public struct UIAxis: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let horizontal: Self = Self(rawValue: 1), vertical: Self = Self(rawValue: 2)
    public static let both: Self = .init(rawValue: 3)
}
