import Foundation

/// The name of an image in an asset catalog.
public struct ImageResource: Hashable, Sendable {
    let name: String

    public init(name: String, bundle: Bundle) { self.name = name }
}

/// The name of a colour in an asset catalog.
public struct ColorResource: Hashable, Sendable {
    let name: String

    public init(name: String, bundle: Bundle) { self.name = name }
}

extension UIColor {
    /// Nil, with a warning, if the app has no such colour.
    public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traits: UITraitCollection?) {
        guard !name.isEmpty, let color = AppAssets.current.color(named: name, otherwise: "UIColor(named:) is nil")
        else { return nil }
        self.init(dynamicProvider: { _ in color })
    }

    /// Not for apps to call. What `UIColor(named:)!` becomes, so that a catalog which is not linked is no trap.
    public convenience init?(
        _surelyNamed name: String, in bundle: Bundle? = nil, compatibleWith traits: UITraitCollection? = nil
    ) {
        self.init(resource: ColorResource(name: name, bundle: .main))
    }

    public convenience init(resource: ColorResource) {
        let color: UIColor = AppAssets.current.colorOrStandIn(named: resource.name)
        self.init(dynamicProvider: { _ in color })
    }
}
