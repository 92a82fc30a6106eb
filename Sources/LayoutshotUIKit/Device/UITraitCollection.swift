import Foundation
import LayoutshotCells
import LayoutshotLayout

@preconcurrency @MainActor
public protocol UITraitEnvironment: NSObjectProtocol {
    var traitCollection: UITraitCollection { get }
}

/// The traits of the device and the variant that are being rendered, or some that an app has put together.
open class UITraitCollection: NSObject, @unchecked Sendable {
    public typealias TraitMutations = (_ mutableTraits: inout any UIMutableTraits) -> Void

    /// Holds what `current` answers within one `performAsCurrent`.
    private final class Scope: @unchecked Sendable {
        var traits: UITraitCollection

        init(_ traits: UITraitCollection) { self.traits = traits }
    }

    @TaskLocal private static var scope: Scope?

    /// The device's traits; nil in a collection that specifies only its overrides.
    private let base: Traits?
    private let overrides: UITraitOverrides?
    /// What `UIColor.tintColor` stands for; nil for the system's.
    let tint: UIColor?

    init(base: Traits?, overrides: UITraitOverrides?, tint: UIColor? = nil) {
        self.base = base
        self.overrides = overrides
        self.tint = tint
    }

    convenience init(_ traits: Traits) { self.init(base: traits, overrides: nil) }

    public override convenience init() { self.init(base: nil, overrides: nil) }

    public convenience init(mutations: TraitMutations) {
        self.init(base: nil, overrides: Self.applying(mutations, to: UITraitOverrides()))
    }

    public convenience init(traitsFrom collections: [UITraitCollection]) {
        self.init(base: nil, overrides: collections.reduce(UITraitOverrides()) { $0.overridden(by: $1.specified) })
    }

    public convenience init<Trait: UITraitDefinition>(_ trait: Trait.Type, value: Trait.Value) {
        self.init { $0[trait] = value }
    }

    public convenience init(userInterfaceIdiom: UIUserInterfaceIdiom) {
        self.init { $0.userInterfaceIdiom = userInterfaceIdiom }
    }

    public convenience init(userInterfaceStyle: UIUserInterfaceStyle) {
        self.init { $0.userInterfaceStyle = userInterfaceStyle }
    }

    public convenience init(userInterfaceLevel: UIUserInterfaceLevel) {
        self.init { $0.userInterfaceLevel = userInterfaceLevel }
    }

    public convenience init(layoutDirection: UITraitEnvironmentLayoutDirection) {
        self.init { $0.layoutDirection = layoutDirection }
    }

    public convenience init(horizontalSizeClass: UIUserInterfaceSizeClass) {
        self.init { $0.horizontalSizeClass = horizontalSizeClass }
    }

    public convenience init(verticalSizeClass: UIUserInterfaceSizeClass) {
        self.init { $0.verticalSizeClass = verticalSizeClass }
    }

    public convenience init(displayScale: CGFloat) {
        self.init { $0.displayScale = displayScale }
    }

    public convenience init(displayGamut: UIDisplayGamut) {
        self.init { $0.displayGamut = displayGamut }
    }

    public convenience init(preferredContentSizeCategory: UIContentSizeCategory) {
        self.init { $0.preferredContentSizeCategory = preferredContentSizeCategory }
    }

    public convenience init(accessibilityContrast: UIAccessibilityContrast) {
        self.init { $0.accessibilityContrast = accessibilityContrast }
    }

    public convenience init(legibilityWeight: UILegibilityWeight) {
        self.init { $0.legibilityWeight = legibilityWeight }
    }

    public convenience init(activeAppearance: UIUserInterfaceActiveAppearance) {
        self.init { $0.activeAppearance = activeAppearance }
    }

    /// A view's own traits while it is laid out or drawn, and otherwise the device's.
    public class var current: UITraitCollection {
        get { scope?.traits ?? UITraitCollection(Host.current.variant.traits) }
        set {
            guard let scope else {
                return Host.current.warnOfNoEffect("setting UITraitCollection.current", hint: "use performAsCurrent")
            }
            scope.traits = newValue
        }
    }

    public func performAsCurrent(_ actions: () -> Void) { Self.$scope.withValue(Scope(self), operation: actions) }

    public var userInterfaceIdiom: UIUserInterfaceIdiom {
        value(of: UITraitUserInterfaceIdiom.self) { $0.idiom == .phone ? .phone : $0.idiom == .pad ? .pad : .tv }
    }

    public var userInterfaceStyle: UIUserInterfaceStyle {
        value(of: UITraitUserInterfaceStyle.self) { $0.isDark ? .dark : .light }
    }

    public var layoutDirection: UITraitEnvironmentLayoutDirection {
        value(of: UITraitLayoutDirection.self) { $0.direction == .rightToLeft ? .rightToLeft : .leftToRight }
    }

    public var horizontalSizeClass: UIUserInterfaceSizeClass {
        value(of: UITraitHorizontalSizeClass.self) { $0.horizontalSizeClass == .compact ? .compact : .regular }
    }

    public var verticalSizeClass: UIUserInterfaceSizeClass {
        value(of: UITraitVerticalSizeClass.self) { $0.verticalSizeClass == .compact ? .compact : .regular }
    }

    public var preferredContentSizeCategory: UIContentSizeCategory {
        value(of: UITraitPreferredContentSizeCategory.self) { UIContentSizeCategory($0.textSize) }
    }

    public var displayScale: CGFloat { value(of: UITraitDisplayScale.self) { $0.scale } }
    public var displayGamut: UIDisplayGamut { value(of: UITraitDisplayGamut.self) { _ in .SRGB } }
    public var userInterfaceLevel: UIUserInterfaceLevel { value(of: UITraitUserInterfaceLevel.self) { _ in .base } }
    public var legibilityWeight: UILegibilityWeight { value(of: UITraitLegibilityWeight.self) { _ in .regular } }
    public var forceTouchCapability: UIForceTouchCapability { base == nil ? .unknown : .unavailable }

    public var accessibilityContrast: UIAccessibilityContrast {
        value(of: UITraitAccessibilityContrast.self) { _ in .normal }
    }

    public var activeAppearance: UIUserInterfaceActiveAppearance {
        value(of: UITraitActiveAppearance.self) { _ in .active }
    }

    public subscript<Trait: UITraitDefinition>(trait: Trait.Type) -> Trait.Value { specified[trait] }

    public func modifyingTraits(_ mutations: TraitMutations) -> UITraitCollection {
        UITraitCollection(base: base, overrides: Self.applying(mutations, to: specified), tint: tint)
    }

    public func replacing<Trait: UITraitDefinition>(_ trait: Trait.Type, value: Trait.Value) -> UITraitCollection {
        modifyingTraits { $0[trait] = value }
    }

    public func containsTraits(in other: UITraitCollection?) -> Bool {
        other?.specified.isContained(in: specified) ?? true
    }

    public func hasDifferentColorAppearance(comparedTo other: UITraitCollection?) -> Bool {
        userInterfaceStyle != other?.userInterfaceStyle
    }

    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? UITraitCollection else { return false }
        return overrides == nil && other.overrides == nil ? base == other.base : specified == other.specified
    }

    open override var hash: Int { userInterfaceStyle.rawValue }

    /// The engine's traits. Whatever is unspecified here is the device's.
    var traits: Traits {
        var result: Traits = base ?? Host.current.variant.traits
        guard let overrides else { return result }
        if overrides.displayScale > 0 { result.scale = overrides.displayScale }
        result.idiom = [.phone: .phone, .pad: .pad, .tv: .tv][overrides.userInterfaceIdiom] ?? result.idiom
        result.isDark = [.light: false, .dark: true][overrides.userInterfaceStyle] ?? result.isDark
        let classes: [UIUserInterfaceSizeClass: SizeClass] = [.compact: .compact, .regular: .regular]
        result.horizontalSizeClass = classes[overrides.horizontalSizeClass] ?? result.horizontalSizeClass
        result.verticalSizeClass = classes[overrides.verticalSizeClass] ?? result.verticalSizeClass
        if overrides.layoutDirection != .unspecified {
            result.direction = overrides.layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
        }
        let category: UIContentSizeCategory = overrides.preferredContentSizeCategory
        if category != .unspecified {
            result.textSize = TextSize.allCases.first { UIContentSizeCategory($0) == category } ?? result.textSize
        }
        return result
    }

    var theme: Theme {
        let traits: Traits = traits
        return Theme(appearance: traits.isDark ? .dark : .light, os: traits.systemVersion < 26 ? .v18 : .v26)
    }

    var direction: UIUserInterfaceLayoutDirection { traits.direction == .rightToLeft ? .rightToLeft : .leftToRight }

    /// Every trait that has a value.
    var specified: UITraitOverrides {
        var all: UITraitOverrides = overrides ?? UITraitOverrides()
        guard base != nil else { return all }
        all.userInterfaceIdiom = userInterfaceIdiom
        all.userInterfaceStyle = userInterfaceStyle
        all.userInterfaceLevel = userInterfaceLevel
        all.layoutDirection = layoutDirection
        all.horizontalSizeClass = horizontalSizeClass
        all.verticalSizeClass = verticalSizeClass
        all.displayScale = displayScale
        all.displayGamut = displayGamut
        all.preferredContentSizeCategory = preferredContentSizeCategory
        all.accessibilityContrast = accessibilityContrast
        all.legibilityWeight = legibilityWeight
        all.activeAppearance = activeAppearance
        return all
    }

    /// The same traits, in which `UIColor.tintColor` is the system's.
    var withoutTint: UITraitCollection { UITraitCollection(base: base, overrides: overrides) }

    private func value<Trait: UITraitDefinition>(of trait: Trait.Type, onDevice: (Traits) -> Trait.Value) -> Trait.Value
    {
        overrides?.value(of: trait) ?? base.map(onDevice) ?? Trait.defaultValue
    }

    private static func applying(_ mutations: TraitMutations, to overrides: UITraitOverrides) -> UITraitOverrides? {
        var traits: any UIMutableTraits = overrides
        mutations(&traits)
        return traits as? UITraitOverrides
    }
}
