import Foundation

/// The traits that a view, a controller or a trait collection sets for itself.
public struct UITraitOverrides: UIMutableTraits, Equatable {
    /// By the trait's type. An unspecified trait has no entry.
    private var values: [ObjectIdentifier: Any] = [:]

    public subscript<Trait: UITraitDefinition>(trait: Trait.Type) -> Trait.Value {
        get { value(of: trait) ?? Trait.defaultValue }
        set { values[ObjectIdentifier(trait)] = newValue }
    }

    public var userInterfaceIdiom: UIUserInterfaceIdiom {
        get { self[UITraitUserInterfaceIdiom.self] }
        set { specify(UITraitUserInterfaceIdiom.self, as: newValue) }
    }

    public var userInterfaceStyle: UIUserInterfaceStyle {
        get { self[UITraitUserInterfaceStyle.self] }
        set { specify(UITraitUserInterfaceStyle.self, as: newValue) }
    }

    public var userInterfaceLevel: UIUserInterfaceLevel {
        get { self[UITraitUserInterfaceLevel.self] }
        set { specify(UITraitUserInterfaceLevel.self, as: newValue) }
    }

    public var layoutDirection: UITraitEnvironmentLayoutDirection {
        get { self[UITraitLayoutDirection.self] }
        set { specify(UITraitLayoutDirection.self, as: newValue) }
    }

    public var horizontalSizeClass: UIUserInterfaceSizeClass {
        get { self[UITraitHorizontalSizeClass.self] }
        set { specify(UITraitHorizontalSizeClass.self, as: newValue) }
    }

    public var verticalSizeClass: UIUserInterfaceSizeClass {
        get { self[UITraitVerticalSizeClass.self] }
        set { specify(UITraitVerticalSizeClass.self, as: newValue) }
    }

    public var displayScale: CGFloat {
        get { self[UITraitDisplayScale.self] }
        set { specify(UITraitDisplayScale.self, as: newValue) }
    }

    public var displayGamut: UIDisplayGamut {
        get { self[UITraitDisplayGamut.self] }
        set { specify(UITraitDisplayGamut.self, as: newValue) }
    }

    public var preferredContentSizeCategory: UIContentSizeCategory {
        get { self[UITraitPreferredContentSizeCategory.self] }
        set { specify(UITraitPreferredContentSizeCategory.self, as: newValue) }
    }

    public var accessibilityContrast: UIAccessibilityContrast {
        get { self[UITraitAccessibilityContrast.self] }
        set { specify(UITraitAccessibilityContrast.self, as: newValue) }
    }

    public var legibilityWeight: UILegibilityWeight {
        get { self[UITraitLegibilityWeight.self] }
        set { specify(UITraitLegibilityWeight.self, as: newValue) }
    }

    public var activeAppearance: UIUserInterfaceActiveAppearance {
        get { self[UITraitActiveAppearance.self] }
        set { specify(UITraitActiveAppearance.self, as: newValue) }
    }

    public func contains(_ trait: UITrait) -> Bool { values[ObjectIdentifier(trait)] != nil }
    public mutating func remove(_ trait: UITrait) { values[ObjectIdentifier(trait)] = nil }

    public static func == (left: Self, right: Self) -> Bool {
        left.values.count == right.values.count && left.isContained(in: right)
    }

    func value<Trait: UITraitDefinition>(of trait: Trait.Type) -> Trait.Value? {
        values[ObjectIdentifier(trait)].flatMap { $0 as? Trait.Value }
    }

    func isContained(in other: Self) -> Bool { values.keys.allSatisfy { agrees(with: other, on: $0) } }

    func agrees(with other: Self, on trait: ObjectIdentifier) -> Bool {
        values[trait] as? AnyHashable == other.values[trait] as? AnyHashable
    }

    /// These, with `nearer` winning where both specify a trait.
    func overridden(by nearer: Self) -> Self {
        var result: Self = self
        result.values.merge(nearer.values) { $1 }
        return result
    }

    func warnOfIgnoredTraits(in name: @autoclosure () -> String) {
        guard accessibilityContrast == .high || legibilityWeight == .bold || userInterfaceLevel == .elevated else {
            return
        }
        Host.current.warnOfNoEffect(
            "overriding the contrast, legibility weight or level of \(name())",
            hint: "system colours and fonts keep their ordinary look")
    }

    private mutating func specify<Trait: UITraitDefinition>(_ trait: Trait.Type, as value: Trait.Value)
    where Trait.Value: Equatable {
        values[ObjectIdentifier(trait)] = value == Trait.defaultValue ? nil : value
    }
}

/// Both sets of overrides, with the right one winning.
func + (outer: UITraitOverrides?, inner: UITraitOverrides?) -> UITraitOverrides? {
    guard let inner else { return outer }
    return outer?.overridden(by: inner) ?? inner
}
