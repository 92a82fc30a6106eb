import Foundation

/// Not for apps to name. A view's keyboard settings, which change no picture.
public struct _KeyboardSettings {
    var keyboardType: UIKeyboardType = .default
    var keyboardAppearance: UIKeyboardAppearance = .default
    var returnKeyType: UIReturnKeyType = .default
    var autocapitalizationType: UITextAutocapitalizationType = .sentences
    var autocorrectionType: UITextAutocorrectionType = .default
    var spellCheckingType: UITextSpellCheckingType = .default
    var smartQuotesType: UITextSmartQuotesType = .default
    var smartDashesType: UITextSmartDashesType = .default
    var smartInsertDeleteType: UITextSmartInsertDeleteType = .default
    var enablesReturnKeyAutomatically: Bool = false
    var textContentType: UITextContentType?
}

@preconcurrency @MainActor
public protocol UITextInputTraits: NSObjectProtocol {
    var _keyboard: _KeyboardSettings { get set }
}

extension UITextInputTraits {
    public var keyboardType: UIKeyboardType {
        get { _keyboard.keyboardType }
        set { _keyboard.keyboardType = newValue }
    }

    public var keyboardAppearance: UIKeyboardAppearance {
        get { _keyboard.keyboardAppearance }
        set { _keyboard.keyboardAppearance = newValue }
    }

    public var returnKeyType: UIReturnKeyType {
        get { _keyboard.returnKeyType }
        set { _keyboard.returnKeyType = newValue }
    }

    public var autocapitalizationType: UITextAutocapitalizationType {
        get { _keyboard.autocapitalizationType }
        set { _keyboard.autocapitalizationType = newValue }
    }

    public var autocorrectionType: UITextAutocorrectionType {
        get { _keyboard.autocorrectionType }
        set { _keyboard.autocorrectionType = newValue }
    }

    public var spellCheckingType: UITextSpellCheckingType {
        get { _keyboard.spellCheckingType }
        set { _keyboard.spellCheckingType = newValue }
    }

    public var smartQuotesType: UITextSmartQuotesType {
        get { _keyboard.smartQuotesType }
        set { _keyboard.smartQuotesType = newValue }
    }

    public var smartDashesType: UITextSmartDashesType {
        get { _keyboard.smartDashesType }
        set { _keyboard.smartDashesType = newValue }
    }

    public var smartInsertDeleteType: UITextSmartInsertDeleteType {
        get { _keyboard.smartInsertDeleteType }
        set { _keyboard.smartInsertDeleteType = newValue }
    }

    public var enablesReturnKeyAutomatically: Bool {
        get { _keyboard.enablesReturnKeyAutomatically }
        set { _keyboard.enablesReturnKeyAutomatically = newValue }
    }

    public var textContentType: UITextContentType! {
        get { _keyboard.textContentType }
        set { _keyboard.textContentType = newValue }
    }
}
