import Foundation
import LayoutshotLayout

public enum UIUserInterfaceIdiom: Int, Sendable {
    case unspecified = -1
    case phone, pad, tv, carPlay
    case mac = 5
    case vision
}

public enum UIUserInterfaceSizeClass: Int, Sendable { case unspecified, compact, regular }
public enum UIUserInterfaceStyle: Int, Sendable { case unspecified, light, dark }
public enum UIUserInterfaceLayoutDirection: Int, Sendable { case leftToRight, rightToLeft }

public enum UITraitEnvironmentLayoutDirection: Int, Sendable {
    case unspecified = -1
    case leftToRight, rightToLeft
}

@preconcurrency @MainActor
public protocol UITraitEnvironment: NSObjectProtocol {
    var traitCollection: UITraitCollection { get }
}

/// The traits of the device and the variant that are being rendered.
open class UITraitCollection: NSObject, @unchecked Sendable {
    let traits: Traits

    init(_ traits: Traits) { self.traits = traits }

    /// For fonts and metrics. The other traits are the current ones, not unspecified.
    public convenience init(preferredContentSizeCategory category: UIContentSizeCategory) {
        var traits: Traits = Self.current.traits
        traits.textSize = TextSize.allCases.first { UIContentSizeCategory($0) == category } ?? traits.textSize
        self.init(traits)
    }

    public class var current: UITraitCollection { UITraitCollection(Host.current.variant.traits) }

    public var displayScale: CGFloat { traits.scale }
    public var horizontalSizeClass: UIUserInterfaceSizeClass {
        traits.horizontalSizeClass == .compact ? .compact : .regular
    }
    public var verticalSizeClass: UIUserInterfaceSizeClass {
        traits.verticalSizeClass == .compact ? .compact : .regular
    }
    public var userInterfaceStyle: UIUserInterfaceStyle { traits.isDark ? .dark : .light }
    public var preferredContentSizeCategory: UIContentSizeCategory { UIContentSizeCategory(traits.textSize) }

    public var layoutDirection: UITraitEnvironmentLayoutDirection {
        traits.direction == .rightToLeft ? .rightToLeft : .leftToRight
    }

    public var userInterfaceIdiom: UIUserInterfaceIdiom {
        switch traits.idiom {
        case .phone: .phone
        case .pad: .pad
        case .tv: .tv
        }
    }

    public func hasDifferentColorAppearance(comparedTo other: UITraitCollection?) -> Bool {
        traits.isDark != other?.traits.isDark
    }

    open override func isEqual(_ object: Any?) -> Bool { (object as? UITraitCollection)?.traits == traits }
    open override var hash: Int { traits.hashValue }

    var direction: UIUserInterfaceLayoutDirection { traits.direction == .rightToLeft ? .rightToLeft : .leftToRight }
}
