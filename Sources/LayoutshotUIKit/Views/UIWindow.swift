import Foundation
import LayoutshotLayout

/// The screen, with the device's safe area.
open class UIWindow: UIView {
    public struct Level: RawRepresentable, Hashable, Sendable {
        public let rawValue: CGFloat

        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        public static let normal: Self = .init(rawValue: 0)
        public static let statusBar: Self = .init(rawValue: 1000)
        public static let alert: Self = .init(rawValue: 2000)
    }

    open var windowLevel: Level = .normal
    open var windowScene: UIWindowScene? = .init()
    open var screen: UIScreen { .main }
    open var isKeyWindow: Bool { true }
    open override var window: UIWindow? { self }

    /// Its view fills the window, and has appeared once the window is laid out.
    open var rootViewController: UIViewController? {
        didSet {
            guard rootViewController !== oldValue else { return }
            oldValue?.viewIfLoaded?.removeFromSuperview()
            guard let root = rootViewController?.view else { return }
            root.frame = bounds
            root.autoresizingMask = [.flexibleWidth, .flexibleHeight]
            addSubview(root)
        }
    }

    public override init(frame: CGRect) { super.init(frame: frame) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }
    public convenience init(windowScene: UIWindowScene) { self.init(on: Host.current) }

    convenience init(on host: Host) {
        self.init(frame: CGRect(origin: .zero, size: host.variant.device.size(in: host.variant.orientation)))
        safeArea = host.variant.device.safeArea(in: host.variant.orientation)
    }

    open func makeKey() {}
    open func makeKeyAndVisible() { isHidden = false }
}
