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
    /// Nil only for an empty name. A missing colour is grey, with a warning.
    public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traits: UITraitCollection?) {
        guard !name.isEmpty else { return nil }
        let color: UIColor = AppAssets.current.colorOrStandIn(named: name)
        self.init(dynamicProvider: { _ in color })
    }

    public convenience init(resource: ColorResource) {
        let color: UIColor = AppAssets.current.colorOrStandIn(named: resource.name)
        self.init(dynamicProvider: { _ in color })
    }
}
