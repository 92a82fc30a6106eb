import Foundation

public struct UIKeyModifierFlags: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let alphaShift: Self = .init(rawValue: 1 << 16)
    public static let shift: Self = .init(rawValue: 1 << 17)
    public static let control: Self = .init(rawValue: 1 << 18)
    public static let alternate: Self = .init(rawValue: 1 << 19)
    public static let command: Self = .init(rawValue: 1 << 20)
    public static let numericPad: Self = .init(rawValue: 1 << 21)
}

/// A keyboard shortcut, which is never pressed.
open class UIKeyCommand: UICommand {
    public static let inputUpArrow: String = "UIKeyInputUpArrow"
    public static let inputDownArrow: String = "UIKeyInputDownArrow"
    public static let inputLeftArrow: String = "UIKeyInputLeftArrow"
    public static let inputRightArrow: String = "UIKeyInputRightArrow"
    public static let inputEscape: String = "UIKeyInputEscape"
    public static let inputDelete: String = "\u{8}"

    public let input: String?
    public let modifierFlags: UIKeyModifierFlags
    open var wantsPriorityOverSystemBehavior: Bool = false

    public init(
        title: String = "", image: UIImage? = nil, action: Selector, input: String,
        modifierFlags: UIKeyModifierFlags = [], propertyList: Any? = nil, discoverabilityTitle: String? = nil,
        attributes: Attributes = [], state: State = .off
    ) {
        self.input = input
        self.modifierFlags = modifierFlags
        super.init(
            title: title, image: image, action: action, propertyList: propertyList,
            discoverabilityTitle: discoverabilityTitle, attributes: attributes, state: state)
    }

    public convenience init(input: String, modifierFlags: UIKeyModifierFlags, action: Selector) {
        self.init(action: action, input: input, modifierFlags: modifierFlags)
    }
}

/// Lets code that handles buttons and keys compile. None is ever pressed.
@preconcurrency @MainActor
open class UIPress: NSObject {
    public enum PressType: Int, Sendable { case upArrow, downArrow, leftArrow, rightArrow, select, menu, playPause }

    open var type: PressType { .select }
}

open class UIPressesEvent: UIEvent {
    open var allPresses: Set<UIPress> { [] }
}

/// Lets code that follows the focus compile. Nothing is ever focused.
@preconcurrency @MainActor
open class UIFocusUpdateContext: NSObject {
    open var previouslyFocusedView: UIView? { nil }
    open var nextFocusedView: UIView? { nil }
}

@preconcurrency @MainActor
open class UIFocusAnimationCoordinator: NSObject {
    open func addCoordinatedAnimations(_ animations: (() -> Void)?, completion: (() -> Void)? = nil) {
        animations?()
        completion?()
    }
}
