import Foundation
import LayoutshotDisplay

/// One line of text, or its placeholder, at rest.
open class UITextField: UIControl, UITextInputTraits, UIContentSizeCategoryAdjusting {
    public enum BorderStyle: Int, Sendable {
        case none, line, bezel, roundedRect
    }

    public enum ViewMode: Int, Sendable {
        case never, whileEditing, unlessEditing, always

        var showsAtRest: Bool { self == .unlessEditing || self == .always }
    }

    public enum DidEndEditingReason: Int, Sendable {
        case committed
    }

    public static let textDidChangeNotification: Notification.Name = .init("UITextFieldTextDidChangeNotification")

    public var _keyboard: _KeyboardSettings = .init()
    var content: TextContent = .init(fontSize: 17) { didSet { contentDidChange() } }

    public override init(frame: CGRect) { super.init(frame: frame) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open var text: String? {
        get { content.plain ?? "" }
        set { content.show(newValue) }
    }

    open var attributedText: NSAttributedString? {
        get { content.attributedText }
        set { content.show(attributed: newValue) }
    }

    open var placeholder: String? {
        get { attributedPlaceholder?.string }
        set { attributedPlaceholder = newValue.map { NSAttributedString(string: $0) } }
    }

    open var font: UIFont? {
        get { content.font(in: self) }
        set { content.set(font: newValue ?? .systemFont(ofSize: 17)) }
    }

    open var textColor: UIColor? {
        get { content.color }
        set { content.set(color: newValue ?? .label) }
    }

    open var textAlignment: NSTextAlignment {
        get { content.alignment }
        set { content.set(alignment: newValue) }
    }

    open var adjustsFontForContentSizeCategory: Bool {
        get { content.adjustsFont }
        set { content.adjustsFont = newValue }
    }

    open weak var delegate: (any UITextFieldDelegate)?
    open var attributedPlaceholder: NSAttributedString? { didSet { contentDidChange() } }
    open var borderStyle: BorderStyle = .none { didSet { contentDidChange() } }
    open var isSecureTextEntry: Bool = false { didSet { contentDidChange() } }
    open var clearButtonMode: ViewMode = .never
    open var leftViewMode: ViewMode = .never { didSet { contentDidChange() } }
    open var rightViewMode: ViewMode = .never { didSet { contentDidChange() } }
    open var leftView: UIView? { didSet { replace(oldValue, with: leftView) } }
    open var rightView: UIView? { didSet { replace(oldValue, with: rightView) } }
    open var adjustsFontSizeToFitWidth: Bool = false
    open var minimumFontSize: CGFloat = 0
    open var clearsOnBeginEditing: Bool = false
    open var isEditing: Bool { false }
    open var hasText: Bool { content.plain?.isEmpty == false }

    open override var intrinsicContentSize: CGSize { naturalSize }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { naturalSize }

    open func textRect(forBounds bounds: CGRect) -> CGRect { roomForText(in: bounds) }
    open func placeholderRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }
    open func editingRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }
    open func leftViewRect(forBounds bounds: CGRect) -> CGRect { box(of: size(of: leftView), atStartOf: bounds) }
    open func rightViewRect(forBounds bounds: CGRect) -> CGRect { box(of: size(of: rightView), atEndOf: bounds) }

    open func clearButtonRect(forBounds bounds: CGRect) -> CGRect {
        box(of: CGSize(width: 20, height: 20), atEndOf: bounds.insetBy(dx: 5, dy: 0))
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        leftView?.isHidden = !leftViewMode.showsAtRest
        rightView?.isHidden = !rightViewMode.showsAtRest
        leftView?.frame = leftViewRect(forBounds: bounds)
        rightView?.frame = rightViewRect(forBounds: bounds)
    }

    override var displayedText: String? { shownText.block.string }
    var placeholderColor: UIColor { .placeholderText }

    override func baselines(at size: CGSize) -> (first: CGFloat, last: CGFloat) {
        let font: UIFont = content.font(in: self)
        let line: CGFloat = host.textGrid.round((size.height - font.lineHeight) / 2 + font.ascender)
        return (line, line)
    }

    override func paintContent(in context: PaintingContext) throws -> [Command] {
        paintBorder() + paintText(in: context) + paintClearButton()
    }

    private func replace(_ old: UIView?, with new: UIView?) {
        if old !== new { old?.removeFromSuperview() }
        new.map(addSubview)
        contentDidChange()
    }
}
