import Foundation
import LayoutshotLayout

/// A Dynamic Type size.
public struct UIContentSizeCategory: RawRepresentable, Hashable, Comparable, Sendable {
    public let rawValue: String

    private static let all: [Self] = [
        "XS", "S", "M", "L", "XL", "XXL", "XXXL", "AccessibilityM", "AccessibilityL", "AccessibilityXL",
        "AccessibilityXXL", "AccessibilityXXXL",
    ].map { Self(rawValue: "UICTContentSizeCategory" + $0) }

    public static let unspecified: Self = .init(rawValue: "_UICTContentSizeCategoryUnspecified")
    public static let extraSmall: Self = all[0], small: Self = all[1], medium: Self = all[2], large: Self = all[3]
    public static let extraLarge: Self = all[4], extraExtraLarge: Self = all[5], extraExtraExtraLarge: Self = all[6]
    public static let accessibilityMedium: Self = all[7], accessibilityLarge: Self = all[8]
    public static let accessibilityExtraLarge: Self = all[9], accessibilityExtraExtraLarge: Self = all[10]
    public static let accessibilityExtraExtraExtraLarge: Self = all[11]

    /// It is never posted: each text size gets a new layout.
    public static let didChangeNotification: Notification.Name = .init("UIContentSizeCategoryDidChangeNotification")

    public init(rawValue: String) { self.rawValue = rawValue }

    init(_ size: TextSize) { self = Self.all[size.rank] }

    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

    public static func < (left: Self, right: Self) -> Bool {
        (all.firstIndex(of: left) ?? -1) < (all.firstIndex(of: right) ?? -1)
    }
}
