import Foundation
import LayoutshotLayout
import LayoutshotScene

/// The app's one scene, which is always in front.
@preconcurrency @MainActor
open class UIScene: NSObject {
    public enum ActivationState: Int, Sendable {
        case unattached = -1
        case foregroundActive, foregroundInactive, background
    }

    open var activationState: ActivationState { .foregroundActive }
}

/// The whole screen of the device that is being rendered.
open class UIWindowScene: UIScene {
    open var screen: UIScreen { .main }
    open var windows: [UIWindow] { UIApplication.shared.windows }
    open var keyWindow: UIWindow? { UIApplication.shared.keyWindow }
    open var coordinateSpace: UIView { UIWindow(on: Host.current) }
    open var traitCollection: UITraitCollection { .current }
    open var interfaceOrientation: UIInterfaceOrientation { UIApplication.shared.statusBarOrientation }
    open var statusBarManager: UIStatusBarManager? { UIStatusBarManager() }
}

public final class UIStatusBarManager: NSObject {
    public var statusBarFrame: CGRect { UIApplication.shared.statusBarFrame }
}

extension UIApplication {
    public enum State: Int, Sendable { case active, inactive, background }

    // None is ever posted.
    public static let didBecomeActiveNotification: Notification.Name = .init("UIApplicationDidBecomeActiveNotification")
    public static let willEnterForegroundNotification: Notification.Name = .init(
        "UIApplicationWillEnterForegroundNotification")
    public static let didEnterBackgroundNotification: Notification.Name = .init(
        "UIApplicationDidEnterBackgroundNotification")

    public var applicationState: State { .active }
    @preconcurrency @MainActor public var connectedScenes: Set<UIScene> { [UIWindowScene()] }

    /// As high as the device's safe area, with a warning.
    public var statusBarFrame: CGRect {
        let variant: SceneLayout.Variant = Host.current.variant
        Host.current.warn(
            .uikitStatusBar, "statusBarFrame is as high as the safe area here, and may be lower on a phone",
            hint: "use safeAreaInsets")
        return CGRect(
            x: 0, y: 0, width: UIScreen.main.bounds.width, height: variant.device.safeArea(in: variant.orientation).top)
    }
}

#if !canImport(Darwin)
    extension ProcessInfo {
        public var isiOSAppOnMac: Bool { false }
        public var isMacCatalystApp: Bool { false }
    }
#endif
