public struct UILayoutPriority: RawRepresentable, Hashable, Comparable, Sendable {
    public let rawValue: Float

    public init(rawValue: Float) { self.rawValue = rawValue }
    public init(_ rawValue: Float) { self.rawValue = rawValue }

    public static let required: Self = .init(1000)
    public static let defaultHigh: Self = .init(750)
    public static let dragThatCanResizeScene: Self = .init(510)
    public static let sceneSizeStayPut: Self = .init(500)
    public static let dragThatCannotResizeScene: Self = .init(490)
    public static let defaultLow: Self = .init(250)
    public static let fittingSizeLevel: Self = .init(50)

    public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
}

// On a protocol, as in UIKit, so that an app's own operators on priorities are preferred and are not ambiguous.
extension RawRepresentable where Self == UILayoutPriority {
    public static func + (left: Self, right: Float) -> Self { Self(left.rawValue + right) }
    public static func + (left: Float, right: Self) -> Self { Self(left + right.rawValue) }
    public static func - (left: Self, right: Float) -> Self { Self(left.rawValue - right) }
    public static func - (left: Self, right: Self) -> Float { left.rawValue - right.rawValue }
    public static func += (left: inout Self, right: Float) { left = Self(left.rawValue + right) }
    public static func -= (left: inout Self, right: Float) { left = Self(left.rawValue - right) }
}
