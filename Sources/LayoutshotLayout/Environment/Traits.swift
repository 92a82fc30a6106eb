import Foundation

/// How much room a device has along an axis, as UIKit classes it.
public enum SizeClass: String, CaseIterable, Hashable, Sendable {
    case compact, regular
}

/// The kind of device.
public enum Idiom: String, CaseIterable, Hashable, Sendable {
    case phone, pad, tv
}

/// The direction of reading.
public enum LayoutDirection: String, CaseIterable, Hashable, Sendable {
    case leftToRight = "ltr"
    case rightToLeft = "rtl"
}

/// The twelve Dynamic Type sizes, smallest first.
public enum TextSize: String, CaseIterable, Comparable, Hashable, Sendable {
    case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge, ax1, ax2, ax3, ax4, ax5

    /// The place in `allCases`.
    package var rank: Int { Self.allCases.prefix { $0 != self }.count }

    public static func < (left: TextSize, right: TextSize) -> Bool { left.rank < right.rank }
}

/// What a layout may know about the device and its settings.
public struct Traits: Hashable, Sendable {
    /// Pixels to a point.
    public var scale: CGFloat
    /// The kind of device.
    public var idiom: Idiom
    /// The room across the screen.
    public var horizontalSizeClass: SizeClass
    /// The room down the screen.
    public var verticalSizeClass: SizeClass
    /// The Dynamic Type size.
    public var textSize: TextSize
    /// Frames are always left to right; this says whether the picture is mirrored.
    public var direction: LayoutDirection
    /// Whether the appearance is dark.
    public var isDark: Bool
    /// The major version of iOS whose list metrics apply.
    public var systemVersion: Int

    /// Creates traits; the defaults are those of an upright phone.
    public init(
        scale: CGFloat = 2, idiom: Idiom = .phone, horizontalSizeClass: SizeClass = .compact,
        verticalSizeClass: SizeClass = .regular, textSize: TextSize = .large, direction: LayoutDirection = .leftToRight,
        isDark: Bool = false, systemVersion: Int = 26
    ) {
        self.scale = scale
        self.idiom = idiom
        self.horizontalSizeClass = horizontalSizeClass
        self.verticalSizeClass = verticalSizeClass
        self.textSize = textSize
        self.direction = direction
        self.isDark = isDark
        self.systemVersion = systemVersion
    }
}
