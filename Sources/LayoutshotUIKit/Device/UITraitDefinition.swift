import Foundation

/// A trait, which an app may define for itself.
public protocol UITraitDefinition {
    associatedtype Value

    static var defaultValue: Value { get }
}

public typealias UITrait = any UITraitDefinition.Type

/// Traits that can be set.
public protocol UIMutableTraits {
    var userInterfaceIdiom: UIUserInterfaceIdiom { get set }
    var userInterfaceStyle: UIUserInterfaceStyle { get set }
    var userInterfaceLevel: UIUserInterfaceLevel { get set }
    var layoutDirection: UITraitEnvironmentLayoutDirection { get set }
    var horizontalSizeClass: UIUserInterfaceSizeClass { get set }
    var verticalSizeClass: UIUserInterfaceSizeClass { get set }
    var displayScale: CGFloat { get set }
    var displayGamut: UIDisplayGamut { get set }
    var preferredContentSizeCategory: UIContentSizeCategory { get set }
    var accessibilityContrast: UIAccessibilityContrast { get set }
    var legibilityWeight: UILegibilityWeight { get set }
    var activeAppearance: UIUserInterfaceActiveAppearance { get set }

    subscript<Trait: UITraitDefinition>(trait: Trait.Type) -> Trait.Value { get set }
}

public struct UITraitUserInterfaceIdiom: UITraitDefinition {
    public static let defaultValue: UIUserInterfaceIdiom = .unspecified
}

public struct UITraitUserInterfaceStyle: UITraitDefinition {
    public static let defaultValue: UIUserInterfaceStyle = .unspecified
}

public struct UITraitUserInterfaceLevel: UITraitDefinition {
    public static let defaultValue: UIUserInterfaceLevel = .unspecified
}

public struct UITraitLayoutDirection: UITraitDefinition {
    public static let defaultValue: UITraitEnvironmentLayoutDirection = .unspecified
}

public struct UITraitHorizontalSizeClass: UITraitDefinition {
    public static let defaultValue: UIUserInterfaceSizeClass = .unspecified
}

public struct UITraitVerticalSizeClass: UITraitDefinition {
    public static let defaultValue: UIUserInterfaceSizeClass = .unspecified
}

public struct UITraitDisplayScale: UITraitDefinition {
    public static let defaultValue: CGFloat = 0
}

public struct UITraitDisplayGamut: UITraitDefinition {
    public static let defaultValue: UIDisplayGamut = .unspecified
}

public struct UITraitPreferredContentSizeCategory: UITraitDefinition {
    public static let defaultValue: UIContentSizeCategory = .unspecified
}

public struct UITraitAccessibilityContrast: UITraitDefinition {
    public static let defaultValue: UIAccessibilityContrast = .unspecified
}

public struct UITraitLegibilityWeight: UITraitDefinition {
    public static let defaultValue: UILegibilityWeight = .unspecified
}

public struct UITraitActiveAppearance: UITraitDefinition {
    public static let defaultValue: UIUserInterfaceActiveAppearance = .unspecified
}
