import Foundation

/// The accessibility settings, which are all off. No notification is ever posted.
public enum UIAccessibility {
    public struct Notification: RawRepresentable, Hashable, Sendable {
        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }

        public static let screenChanged: Self = .init(rawValue: 1000)
        public static let layoutChanged: Self = .init(rawValue: 1001)
        public static let announcement: Self = .init(rawValue: 1008)
        public static let pageScrolled: Self = .init(rawValue: 1009)
    }

    public static let isVoiceOverRunning: Bool = false
    public static let isSwitchControlRunning: Bool = false
    public static let isAssistiveTouchRunning: Bool = false
    public static let isGuidedAccessEnabled: Bool = false
    public static let isReduceMotionEnabled: Bool = false
    public static let isReduceTransparencyEnabled: Bool = false
    public static let isBoldTextEnabled: Bool = false
    public static let isDarkerSystemColorsEnabled: Bool = false
    public static let isInvertColorsEnabled: Bool = false
    public static let isGrayscaleEnabled: Bool = false
    public static let isOnOffSwitchLabelsEnabled: Bool = false
    public static let isClosedCaptioningEnabled: Bool = false
    public static let buttonShapesEnabled: Bool = false
    public static let prefersCrossFadeTransitions: Bool = false
    public static let shouldDifferentiateWithoutColor: Bool = false
    /// The one setting that is on by default.
    public static let isVideoAutoplayEnabled: Bool = true

    public static let voiceOverStatusDidChangeNotification: NSNotification.Name = name("VoiceOverStatus")
    public static let reduceMotionStatusDidChangeNotification: NSNotification.Name = name("ReduceMotionStatus")
    public static let reduceTransparencyStatusDidChangeNotification: NSNotification.Name = name("ReduceTransparency")
    public static let boldTextStatusDidChangeNotification: NSNotification.Name = name("BoldTextStatus")
    public static let darkerSystemColorsStatusDidChangeNotification: NSNotification.Name = name("DarkerSystemColors")

    public static func post(notification: Notification, argument: Any?) {}

    @preconcurrency @MainActor
    public static func convertToScreenCoordinates(_ rect: CGRect, in view: UIView) -> CGRect {
        view.convert(rect, to: nil)
    }

    private static func name(_ setting: String) -> NSNotification.Name { .init("UIAccessibility\(setting)DidChange") }
}

public enum UIAccessibilityScrollDirection: Int, Sendable {
    case right = 1
    case left, up, down, next, previous
}
public enum UIAccessibilityNavigationStyle: Int, Sendable { case automatic, separate, combined }
public enum UIAccessibilityContainerType: Int, Sendable { case none, dataTable, list, landmark, semanticGroup }

@preconcurrency @MainActor
public protocol UIAccessibilityIdentification: NSObjectProtocol {
    var accessibilityIdentifier: String? { get set }
}

extension UIResponder: UIAccessibilityIdentification {}

@preconcurrency @MainActor
open class UIAccessibilityCustomAction: NSObject {
    public typealias Handler = @MainActor (UIAccessibilityCustomAction) -> Bool

    open var name: String
    open var image: UIImage?
    open var actionHandler: Handler?

    public init(name: String, image: UIImage? = nil, target: Any?, selector: Selector) {
        self.name = name
        self.image = image
    }

    public init(name: String, image: UIImage? = nil, actionHandler: @escaping Handler) {
        self.name = name
        self.image = image
        self.actionHandler = actionHandler
    }
}

open class UIAccessibilityElement: UIResponder {
    open weak var accessibilityContainer: AnyObject?
    open var accessibilityFrameInContainerSpace: CGRect = .zero

    public init(accessibilityContainer container: Any) { accessibilityContainer = container as AnyObject }
}
