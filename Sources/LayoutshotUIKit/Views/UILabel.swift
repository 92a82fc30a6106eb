import Foundation

public enum NSTextAlignment: Int, Sendable { case left, center, right, justified, natural }

/// Lets the headers and decorations in layout files compile. It is never drawn, and measuring it gives a warning.
open class UILabel: UIView {
    open var text: String?
    open var font: UIFont! = .systemFont(ofSize: UIFont.labelFontSize)
    open var textColor: UIColor! = .label
    open var textAlignment: NSTextAlignment = .natural
    open var numberOfLines: Int = 1
    open var adjustsFontForContentSizeCategory: Bool = false
}
