import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// Shows an image as its content mode says.
open class UIImageView: UIView {
    open var image: UIImage? { didSet { invalidateIntrinsicContentSize() } }
    open var highlightedImage: UIImage? { didSet { invalidateIntrinsicContentSize() } }
    open var isHighlighted: Bool = false
    open var preferredSymbolConfiguration: UIImage.SymbolConfiguration? { didSet { invalidateIntrinsicContentSize() } }
    /// While the view is animating, pictures show the first.
    open var animationImages: [UIImage]?
    open var highlightedAnimationImages: [UIImage]?
    open var animationDuration: TimeInterval = 0
    open var animationRepeatCount: Int = 0
    open private(set) var isAnimating: Bool = false
    open var adjustsImageSizeForAccessibilityContentSizeCategory: Bool = false

    public override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
    }

    public init(image: UIImage?) {
        self.image = image
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
        isUserInteractionEnabled = false
    }

    public init(image: UIImage?, highlightedImage: UIImage?) {
        self.image = image
        self.highlightedImage = highlightedImage
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
        isUserInteractionEnabled = false
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open func startAnimating() { isAnimating = true }
    open func stopAnimating() { isAnimating = false }

    /// As in UIKit, this is the size of the alignment rectangle.
    open override var intrinsicContentSize: CGSize {
        guard let shown else { return CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }
        return CGRect(origin: .zero, size: shown.size).inset(by: shown.alignmentInsets).size
    }

    open override var alignmentRectInsets: UIEdgeInsets { shown?.alignmentInsets ?? .zero }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { shown?.size ?? .zero }

    override func baselines(at size: CGSize) -> (first: CGFloat, last: CGFloat) {
        guard let drop = shown?.baselineBelowCenter else { return super.baselines(at: size) }
        let baseline: CGFloat = PixelGrid(scale: traitCollection.displayScale).round(size.height / 2 + drop)
        return (baseline, baseline)
    }

    override func paintContent(in context: PaintingContext) throws -> [Command] {
        guard let shown else { return [] }
        if adjustsImageSizeForAccessibilityContentSizeCategory, traitCollection.traits.textSize >= .ax1 {
            host.warnOfNoEffect(
                "\(debugName).adjustsImageSizeForAccessibilityContentSizeCategory", hint: "the image keeps its size")
        }
        let frame: CGRect = contentMode.frame(of: shown.size, in: bounds)
        let box: CGRect = frame == bounds ? frame : PixelGrid(scale: context.scale).round(frame)
        return shown.commands(in: box, tint: context.color(tintColor, for: self))
    }

    private var shown: ResolvedImage? {
        let still: UIImage? = isHighlighted ? highlightedImage ?? image : image
        let chosen: UIImage? = isAnimating ? animationImages?.first ?? still : still
        return chosen?.falling(backOn: preferredSymbolConfiguration).resolved(
            for: traitCollection, isRightToLeft: isRightToLeft)
    }
}

extension UIView.ContentMode {
    /// Where content of `size` goes in `bounds`.
    func frame(of size: CGSize, in bounds: CGRect) -> CGRect {
        guard self != .scaleToFill, self != .redraw else { return bounds }
        guard size.width > 0, size.height > 0 else { return .zero }
        let across: CGFloat = bounds.width / size.width
        let down: CGFloat = bounds.height / size.height
        let factor: CGFloat =
            self == .scaleAspectFit ? min(across, down) : self == .scaleAspectFill ? max(across, down) : 1
        let x: CGFloat =
            [.left, .topLeft, .bottomLeft].contains(self)
            ? 0 : [.right, .topRight, .bottomRight].contains(self) ? 1 : 0.5
        let y: CGFloat =
            [.top, .topLeft, .topRight].contains(self)
            ? 0 : [.bottom, .bottomLeft, .bottomRight].contains(self) ? 1 : 0.5
        return bounds.placing(CGSize(width: size.width * factor, height: size.height * factor), x: x, y: y)
    }
}
