import Foundation

/// An app's delegate is never made or called, so UIKit's optional methods need no declaration.
@preconcurrency @MainActor
public protocol UIApplicationDelegate: NSObjectProtocol {}

public struct UIBackgroundTaskIdentifier: RawRepresentable, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let invalid: Self = .init(rawValue: 0)
}

// What apps ask of the system. No address is ever opened, and no notification posted.
extension UIApplication {
    public struct LaunchOptionsKey: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }
    }

    public struct OpenURLOptionsKey: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }
    }

    public struct OpenExternalURLOptionsKey: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public static let universalLinksOnly: Self = .init(rawValue: "universalLinksOnly")
    }

    public static let openSettingsURLString: String = "app-settings:"
    public static let didFinishLaunchingNotification: Notification.Name = name("DidFinishLaunching")
    public static let willResignActiveNotification: Notification.Name = name("WillResignActive")
    public static let willTerminateNotification: Notification.Name = name("WillTerminate")
    public static let significantTimeChangeNotification: Notification.Name = name("SignificantTimeChange")
    public static let userDidTakeScreenshotNotification: Notification.Name = name("UserDidTakeScreenshot")

    public var delegate: (any UIApplicationDelegate)? { nil }
    public var isProtectedDataAvailable: Bool { true }
    public var supportsMultipleScenes: Bool { false }
    public var supportsAlternateIcons: Bool { false }
    public var alternateIconName: String? { nil }

    public var isIdleTimerDisabled: Bool {
        get { false }
        set {}
    }

    public var applicationIconBadgeNumber: Int {
        get { 0 }
        set {}
    }

    public func canOpenURL(_ url: URL) -> Bool { false }

    public func open(
        _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:], completionHandler: ((Bool) -> Void)? = nil
    ) {
        completionHandler?(false)
    }

    @discardableResult
    public func open(_ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:]) async -> Bool { false }

    public func beginBackgroundTask(withName name: String? = nil, expirationHandler: (() -> Void)? = nil)
        -> UIBackgroundTaskIdentifier
    {
        .invalid
    }

    public func endBackgroundTask(_ identifier: UIBackgroundTaskIdentifier) {}
    public func registerForRemoteNotifications() {}

    /// With no target, the sender's responder chain is tried.
    @preconcurrency @MainActor @discardableResult
    public func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool {
        if let target { return action.send(to: target, sender: sender, event: event) }
        guard let first = sender as? UIResponder else { return false }
        return sequence(first: first, next: \.next).contains { action.send(to: $0, sender: sender, event: event) }
    }

    private static func name(_ event: String) -> Notification.Name { .init("UIApplication\(event)Notification") }
}
