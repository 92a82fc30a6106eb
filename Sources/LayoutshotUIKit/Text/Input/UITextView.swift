import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout

/// Text at rest. It is never edited or selected, and has no caret.
open class UITextView: UIScrollView, UITextInputTraits, UIContentSizeCategoryAdjusting {
    public let textContainer: NSTextContainer
    public let layoutManager: NSLayoutManager = .init()
    public var _keyboard: _KeyboardSettings = .init()
    var content: TextContent = .init(fontSize: 12) { didSet { textDidChange() } }

    public init(frame: CGRect, textContainer: NSTextContainer?) {
        self.textContainer = textContainer ?? NSTextContainer()
        super.init(frame: frame)
        backgroundColor = .systemBackground
        prepare()
    }

    public override convenience init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }
    public convenience init(usingTextLayoutManager: Bool) { self.init(frame: .zero, textContainer: nil) }

    public required init?(coder: NSCoder) {
        textContainer = NSTextContainer()
        super.init(coder: coder)
        prepare()
    }

    open var text: String! {
        get { content.plain ?? "" }
        set { content.show(newValue) }
    }

    open var attributedText: NSAttributedString! {
        get { content.attributedText ?? NSAttributedString(string: "") }
        set { content.show(attributed: newValue) }
    }

    open var font: UIFont? {
        get { content.font(in: self) }
        set { content.set(font: newValue ?? .systemFont(ofSize: 12)) }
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

    open weak var delegate: (any UITextViewDelegate)?
    open var textContainerInset: UIEdgeInsets = .init(top: 8, left: 0, bottom: 8, right: 0) {
        didSet { textDidChange() }
    }
    open var linkTextAttributes: [NSAttributedString.Key: Any]! = [.foregroundColor: UIColor.tintColor]
    open var typingAttributes: [NSAttributedString.Key: Any] = [:]
    open var dataDetectorTypes: UIDataDetectorTypes = []
    open var isEditable: Bool = true
    open var isSelectable: Bool = true
    open var allowsEditingTextAttributes: Bool = false
    open var selectedRange: NSRange = .init(location: 0, length: 0)
    open var hasText: Bool { !text.isEmpty }
    open override var isScrollEnabled: Bool { didSet { textDidChange() } }

    @available(*, unavailable, message: "set attributedText instead")
    public var textStorage: NSMutableAttributedString { NSMutableAttributedString(string: "") }

    open override var intrinsicContentSize: CGSize {
        isScrollEnabled ? super.intrinsicContentSize : sizeOfText(within: wrappingWidth ?? 0)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { sizeOfText(within: size.width) }

    open override func layoutSubviews() {
        super.layoutSubviews()
        contentSize = CGSize(width: bounds.width, height: sizeOfText(within: bounds.width).height)
    }

    override var displayedText: String? { content.plain }
    override var wrapsToWidth: Bool { !isScrollEnabled }

    override func baselines(at size: CGSize) -> (first: CGFloat, last: CGFloat) {
        guard !isScrollEnabled, let metrics = fitted(block, within: size.width)?.metrics else {
            return (0, size.height)
        }
        let top: CGFloat = textContainerInset.top
        return (
            top + host.textGrid.round(metrics.firstBaseline),
            top + host.textGrid.round(metrics.size.height - metrics.lastDescent)
        )
    }

    override func paintContent(in context: PaintingContext) throws -> [Command] { paintText(in: context) }

    func textDidChange() {
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    private func prepare() {
        clipsToBounds = true
        textContainer.view = self
    }
}
