import Foundation

public protocol UIAppearanceContainer {}

/// A class whose instances take defaults from a proxy. Only navigation and tab bars do; the others warn.
@preconcurrency @MainActor
public protocol UIAppearance {}

extension UIView: UIAppearance, UIAppearanceContainer {}
extension UIBarItem: UIAppearance {}
extension UIViewController: UIAppearanceContainer {}

extension UIAppearance where Self: NSObject {
    public static func appearance() -> Self {
        let host: Host = .current
        guard Self.self == UINavigationBar.self || Self.self == UITabBar.self else { return ignoredProxy() }
        let proxy: Self = host.appearanceProxy(for: Self.self) ?? unsafeDowncast(make(), to: Self.self)
        host.appearanceProxies[ObjectIdentifier(Self.self)] = proxy
        return proxy
    }

    public static func appearance(whenContainedInInstancesOf containers: [any UIAppearanceContainer.Type]) -> Self {
        ignoredProxy()
    }

    private static func ignoredProxy() -> Self {
        Host.current.warnOfNoEffect("\(Self.self).appearance()", hint: "set the properties of the views themselves")
        guard Self.self == UICollectionView.self else { return unsafeDowncast(make(), to: Self.self) }
        return unsafeDowncast(
            UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewLayout()), to: Self.self)
    }
}

extension Host {
    func appearanceProxy<Proxy>(for type: Proxy.Type) -> Proxy? { appearanceProxies[ObjectIdentifier(type)] as? Proxy }
}
