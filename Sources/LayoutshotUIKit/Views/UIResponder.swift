import Foundation

/// The base of views and controllers. Nothing is ever first responder, and no touch arrives.
@preconcurrency @MainActor
open class UIResponder: NSObject {
    // These are kept for the app to read back. Only the identifier is used: it names a view in warnings and JSON.
    open var accessibilityIdentifier: String?
    open var isAccessibilityElement: Bool = false
    open var accessibilityLabel: String?
    open var accessibilityValue: String?
    open var accessibilityHint: String?
    open var accessibilityLanguage: String?
    open var accessibilityAttributedLabel: NSAttributedString?
    open var accessibilityAttributedValue: NSAttributedString?
    open var accessibilityUserInputLabels: [String]!
    open var accessibilityTraits: UIAccessibilityTraits = .none
    open var accessibilityElements: [Any]?
    open var accessibilityElementsHidden: Bool = false
    open var accessibilityViewIsModal: Bool = false
    open var accessibilityRespondsToUserInteraction: Bool = false
    open var shouldGroupAccessibilityChildren: Bool = false
    open var accessibilityCustomActions: [UIAccessibilityCustomAction]?
    open var accessibilityContainerType: UIAccessibilityContainerType = .none
    open var accessibilityNavigationStyle: UIAccessibilityNavigationStyle = .automatic
    open var accessibilityAttributedHint: NSAttributedString?
    open var accessibilityPath: UIBezierPath?
    open var accessibilityFrame: CGRect = .zero
    open var accessibilityActivationPoint: CGPoint = .zero

    public override init() {}

    open var next: UIResponder? { nil }
    open var canBecomeFirstResponder: Bool { false }
    open var canResignFirstResponder: Bool { true }
    open var isFirstResponder: Bool { false }
    open var keyCommands: [UIKeyCommand]? { nil }
    open var inputView: UIView? { nil }
    open var inputAccessoryView: UIView? { nil }

    @discardableResult open func becomeFirstResponder() -> Bool { false }
    @discardableResult open func resignFirstResponder() -> Bool { true }

    open func awakeFromNib() {}
    open func prepareForInterfaceBuilder() {}
    open func reloadInputViews() {}

    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {}
    open func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent?) {}
    open func pressesCancelled(_ presses: Set<UIPress>, with event: UIPressesEvent?) {}
    open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { false }
    open func didUpdateFocus(in context: UIFocusUpdateContext, with coordinator: UIFocusAnimationCoordinator) {}
    open func setNeedsFocusUpdate() {}

    open func accessibilityScroll(_ direction: UIAccessibilityScrollDirection) -> Bool { false }
    open func accessibilityActivate() -> Bool { false }
    open func accessibilityIncrement() {}
    open func accessibilityDecrement() {}
    open func accessibilityPerformEscape() -> Bool { false }
    open func accessibilityPerformMagicTap() -> Bool { false }
    open func accessibilityElementDidBecomeFocused() {}
    open func accessibilityElementDidLoseFocus() {}
}

/// What VoiceOver says that an element is.
public struct UIAccessibilityTraits: OptionSet, Hashable, Sendable {
    public let rawValue: UInt64

    public init(rawValue: UInt64) { self.rawValue = rawValue }

    public static let none: Self = []
    public static let button: Self = .init(rawValue: 1 << 0)
    public static let link: Self = .init(rawValue: 1 << 1)
    public static let image: Self = .init(rawValue: 1 << 2)
    public static let selected: Self = .init(rawValue: 1 << 3)
    public static let playsSound: Self = .init(rawValue: 1 << 4)
    public static let keyboardKey: Self = .init(rawValue: 1 << 5)
    public static let staticText: Self = .init(rawValue: 1 << 6)
    public static let summaryElement: Self = .init(rawValue: 1 << 7)
    public static let notEnabled: Self = .init(rawValue: 1 << 8)
    public static let updatesFrequently: Self = .init(rawValue: 1 << 9)
    public static let searchField: Self = .init(rawValue: 1 << 10)
    public static let startsMediaSession: Self = .init(rawValue: 1 << 11)
    public static let adjustable: Self = .init(rawValue: 1 << 12)
    public static let allowsDirectInteraction: Self = .init(rawValue: 1 << 13)
    public static let causesPageTurn: Self = .init(rawValue: 1 << 14)
    public static let tabBar: Self = .init(rawValue: 1 << 15)
    public static let header: Self = .init(rawValue: 1 << 16)
    public static let toggleButton: Self = .init(rawValue: 1 << 53)
}
