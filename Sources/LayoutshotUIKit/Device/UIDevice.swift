import Foundation
import LayoutshotLayout
import LayoutshotScene

/// The screen of the device that is being rendered.
public final class UIScreen: NSObject, Sendable {
    public static let main: UIScreen = .init()

    public var scale: CGFloat { Host.current.variant.traits.scale }
    public var nativeScale: CGFloat { scale }
    public var traitCollection: UITraitCollection { .current }

    public var bounds: CGRect {
        let variant: SceneLayout.Variant = Host.current.variant
        return CGRect(origin: .zero, size: variant.device.size(in: variant.orientation))
    }

    public var nativeBounds: CGRect {
        let size: CGSize = Host.current.variant.device.size
        return CGRect(x: 0, y: 0, width: size.width * scale, height: size.height * scale)
    }

    var isLandscape: Bool { bounds.width > bounds.height }
}

/// The device that is being rendered.
public final class UIDevice: NSObject, Sendable {
    public static let current: UIDevice = .init()
    /// It is never posted: each orientation gets a new layout.
    public static let orientationDidChangeNotification: Notification.Name = .init(
        "UIDeviceOrientationDidChangeNotification")

    public var userInterfaceIdiom: UIUserInterfaceIdiom { UITraitCollection.current.userInterfaceIdiom }
    public var orientation: UIDeviceOrientation { UIScreen.main.isLandscape ? .landscapeLeft : .portrait }
    public var systemVersion: String { "\(Host.current.variant.traits.systemVersion).0" }
    public var model: String { userInterfaceIdiom == .pad ? "iPad" : userInterfaceIdiom == .tv ? "Apple TV" : "iPhone" }
}

/// The settings of the variant that is being rendered.
public final class UIApplication: NSObject, Sendable {
    public static let shared: UIApplication = .init()
    /// It is never posted.
    public static let didReceiveMemoryWarningNotification: Notification.Name = .init(
        "UIApplicationDidReceiveMemoryWarningNotification")

    public var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection { UITraitCollection.current.direction }
    public var preferredContentSizeCategory: UIContentSizeCategory {
        UITraitCollection.current.preferredContentSizeCategory
    }
    public var statusBarOrientation: UIInterfaceOrientation { UIScreen.main.isLandscape ? .landscapeRight : .portrait }

    @preconcurrency @MainActor public var keyWindow: UIWindow? { UIWindow(on: Host.current) }
    @preconcurrency @MainActor public var windows: [UIWindow] { [UIWindow(on: Host.current)] }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func UI_USER_INTERFACE_IDIOM() -> UIUserInterfaceIdiom { UIDevice.current.userInterfaceIdiom }

public enum UIDeviceOrientation: Int, Sendable {
    case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

    public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
    public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
    public var isFlat: Bool { self == .faceUp || self == .faceDown }
    public var isValidInterfaceOrientation: Bool { isPortrait || isLandscape }
}

public enum UIInterfaceOrientation: Int, Sendable {
    case unknown, portrait, portraitUpsideDown, landscapeRight, landscapeLeft

    public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
    public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}
