import Foundation

// No keyboard is ever shown, so none of these is posted.
extension UIResponder {
    nonisolated public static let keyboardWillShowNotification: Notification.Name = keyboard("WillShow")
    nonisolated public static let keyboardDidShowNotification: Notification.Name = keyboard("DidShow")
    nonisolated public static let keyboardWillHideNotification: Notification.Name = keyboard("WillHide")
    nonisolated public static let keyboardDidHideNotification: Notification.Name = keyboard("DidHide")
    nonisolated public static let keyboardWillChangeFrameNotification: Notification.Name = keyboard("WillChangeFrame")
    nonisolated public static let keyboardDidChangeFrameNotification: Notification.Name = keyboard("DidChangeFrame")
    nonisolated public static let keyboardFrameBeginUserInfoKey: String = "UIKeyboardFrameBeginUserInfoKey"
    nonisolated public static let keyboardFrameEndUserInfoKey: String = "UIKeyboardFrameEndUserInfoKey"
    nonisolated public static let keyboardAnimationCurveUserInfoKey: String = "UIKeyboardAnimationCurveUserInfoKey"
    nonisolated public static let keyboardAnimationDurationUserInfoKey: String =
        "UIKeyboardAnimationDurationUserInfoKey"
    nonisolated public static let keyboardIsLocalUserInfoKey: String = "UIKeyboardIsLocalUserInfoKey"

    nonisolated private static func keyboard(_ event: String) -> Notification.Name {
        .init("UIKeyboard\(event)Notification")
    }
}
