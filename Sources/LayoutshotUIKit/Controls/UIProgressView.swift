import Foundation
import LayoutshotCells
import LayoutshotDisplay

/// A bar that fills from its leading side.
open class UIProgressView: UIView {
    public enum Style: Int, Sendable { case `default`, bar }

    open var progressViewStyle: Style = .default { didSet { invalidateIntrinsicContentSize() } }
    open var progressTintColor: UIColor?
    open var trackTintColor: UIColor?
    open var progressImage: UIImage?
    open var trackImage: UIImage?
    open var observedProgress: Progress?
    private var share: Float = 0

    public override init(frame: CGRect) {
        super.init(frame: frame)
        self.frame = frame
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    public convenience init(progressViewStyle style: Style) {
        self.init(frame: .zero)
        progressViewStyle = style
        frame = CGRect(x: 0, y: 0, width: 150, height: 0)
    }

    open var progress: Float {
        get { observedProgress.map { Float($0.fractionCompleted) } ?? share }
        set { share = newValue > 0 ? min(newValue, 1) : 0 }
    }

    open func setProgress(_ progress: Float, animated: Bool) { self.progress = progress }

    /// As on a phone, only constraints change its height.
    open override var frame: CGRect {
        get { super.frame }
        set {
            let height: CGFloat = translatesAutoresizingMaskIntoConstraints ? thickness : newValue.height
            super.frame = CGRect(origin: newValue.origin, size: CGSize(width: newValue.width, height: height))
        }
    }

    open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: thickness) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: size.width, height: thickness) }

    override var defaultHugging: (horizontal: UILayoutPriority, vertical: UILayoutPriority) {
        (.defaultLow, .defaultHigh)
    }

    override func paintContent(in context: PaintingContext) throws -> [Command] {
        let isBar: Bool = progressViewStyle == .bar
        func part(_ box: CGRect, _ image: UIImage?, _ color: UIColor) -> [Command] {
            guard box.width > 0 else { return [] }
            let shape = Path(rounded: box, radius: isBar ? 0 : 4, curve: .circular)
            return image.map { picture($0, in: box) } ?? [.fill(shape, .solid(resolve(color)))]
        }
        let done: CGRect = bounds.placing(
            CGSize(width: bounds.width * CGFloat(progress), height: bounds.height), x: isRightToLeft ? 1 : 0)
        return part(bounds, trackImage, trackTintColor ?? (isBar ? .clear : .systemFill))
            + part(done, progressImage, progressTintColor ?? .tintColor)
    }

    private var thickness: CGFloat { progressViewStyle == .bar ? 2.5 : 4 }
}
