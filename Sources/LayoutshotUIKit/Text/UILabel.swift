import Foundation
import LayoutshotDisplay
import LayoutshotLayout

public enum UIBaselineAdjustment: Int, Sendable {
    case alignBaselines, alignCenters, none
}

/// Text that is sized and drawn by the same rules as a template's.
open class UILabel: UIView, UIContentSizeCategoryAdjusting {
    var content: TextContent = .init(fontSize: 17) { didSet { invalidateIntrinsicContentSize() } }
    /// Where `drawText(in:)` reports its text while a subclass is painted.
    private weak var painting: PaintingContext?

    public override init(frame: CGRect) {
        super.init(frame: frame)
        isOpaque = false
        isUserInteractionEnabled = false
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        isOpaque = false
        isUserInteractionEnabled = false
    }

    open var text: String? {
        get { content.plain }
        set { content.show(newValue) }
    }

    open var attributedText: NSAttributedString? {
        get { content.attributedText }
        set { content.show(attributed: newValue) }
    }

    open var font: UIFont! {
        get { content.font(in: self) }
        set { content.set(font: newValue ?? .systemFont(ofSize: UIFont.labelFontSize)) }
    }

    open var textColor: UIColor! {
        get { content.color }
        set { content.set(color: newValue ?? .label) }
    }

    open var textAlignment: NSTextAlignment {
        get { content.alignment }
        set { content.set(alignment: newValue) }
    }

    open var lineBreakMode: NSLineBreakMode {
        get { content.lineBreakMode }
        set { content.set(lineBreakMode: newValue) }
    }

    open var adjustsFontForContentSizeCategory: Bool {
        get { content.adjustsFont }
        set { content.adjustsFont = newValue }
    }

    open var numberOfLines: Int = 1 { didSet { invalidateIntrinsicContentSize() } }

    open var preferredMaxLayoutWidth: CGFloat = 0 {
        didSet { if preferredMaxLayoutWidth != oldValue { invalidateIntrinsicContentSize() } }
    }

    open var adjustsFontSizeToFitWidth: Bool = false
    open var minimumScaleFactor: CGFloat = 0
    open var baselineAdjustment: UIBaselineAdjustment = .alignBaselines
    open var allowsDefaultTighteningForTruncation: Bool = false
    open var lineBreakStrategy: NSParagraphStyle.LineBreakStrategy = .standard
    open var showsExpansionTextWhenTruncated: Bool = false
    open var isEnabled: Bool = true
    open var isHighlighted: Bool = false
    open var highlightedTextColor: UIColor?
    open var shadowColor: UIColor?
    open var shadowOffset: CGSize = .init(width: 0, height: -1)

    open override var intrinsicContentSize: CGSize {
        naturalSize(within: preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : wrappingWidth ?? 0)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { naturalSize(within: size.width) }

    open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines numberOfLines: Int) -> CGRect {
        boxOfText(in: bounds, lineLimit: numberOfLines)
    }

    open override func draw(_ rect: CGRect) { drawText(in: bounds) }

    open func drawText(in rect: CGRect) {
        if let painting { UIGraphicsGetCurrentContext()?.add(paintText(in: rect, context: painting)) }
    }

    override var displayedText: String? { content.plain }
    override var wrapsToWidth: Bool { numberOfLines != 1 && preferredMaxLayoutWidth <= 0 }

    override func baselines(at size: CGSize) -> (first: CGFloat, last: CGFloat) { baselinesOfText(in: size) }

    override func paintContent(in context: PaintingContext) throws -> [Command] {
        guard type(of: self) != UILabel.self else { return paintText(in: bounds, context: context) }
        // A subclass may draw around its text or move it, so the text waits for `draw(_:)`.
        painting = context
        return []
    }
}
