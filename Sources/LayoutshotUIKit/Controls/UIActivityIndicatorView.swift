import Foundation
import LayoutshotCells
import LayoutshotDisplay

/// A spinner. Pictures always show the same moment of its turn.
open class UIActivityIndicatorView: UIView {
    public enum Style: Int, Sendable {
        case whiteLarge, white, gray
        case medium = 100
        case large
    }

    open var style: Style = .medium { didSet { invalidateIntrinsicContentSize() } }
    open var hidesWhenStopped: Bool = true { didSet { updateVisibility() } }
    open private(set) var isAnimating: Bool = false
    private var ownColor: UIColor?

    public override init(frame: CGRect) {
        super.init(frame: frame)
        updateVisibility()
    }

    public init(style: Style) {
        self.style = style
        super.init(frame: .zero)
        frame.size = intrinsicContentSize
        updateVisibility()
    }

    public required init(coder: NSCoder) {
        super.init(frame: .zero)
        (coder as? NibCoder)?.decode(into: self)
        updateVisibility()
    }

    open var color: UIColor! {
        get { ownColor ?? (style == .white || style == .whiteLarge ? .white : .secondaryLabel) }
        set { ownColor = newValue }
    }

    open func startAnimating() {
        isAnimating = true
        updateVisibility()
    }

    open func stopAnimating() {
        isAnimating = false
        updateVisibility()
    }

    open override var intrinsicContentSize: CGSize { CGSize(width: side, height: side) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    override var defaultHugging: (horizontal: UILayoutPriority, vertical: UILayoutPriority) {
        (.defaultHigh, .defaultHigh)
    }

    override func paintContent(in context: PaintingContext) throws -> [Command] {
        guard isAnimating || !hidesWhenStopped else { return [] }
        let ink: RGBA = resolve(color)
        return (0..<8).map { spoke in
            let angle: CGFloat = -CGFloat(spoke) * .pi / 4
            let ends: [CGPoint] = [0.24 * side, 0.435 * side].map {
                CGPoint(x: bounds.midX + $0 * sin(angle), y: bounds.midY - $0 * cos(angle))
            }
            return .stroke(
                Path(through: ends), .solid(ink.faded(to: max(0.3, 1 - 0.15 * Double(spoke)))), width: 0.13 * side)
        }
    }

    private var side: CGFloat { style == .large || style == .whiteLarge ? 37 : 20 }

    private func updateVisibility() { isHidden = hidesWhenStopped && !isAnimating }
}

/// No picture pulls a list down, so it is never drawn.
open class UIRefreshControl: UIControl {
    open var attributedTitle: NSAttributedString?
    open private(set) var isRefreshing: Bool = false

    open func beginRefreshing() {
        isRefreshing = true
        host.warnOfNoEffect("beginRefreshing() of \(debugName)", hint: "the list is drawn without its spinner")
    }

    open func endRefreshing() { isRefreshing = false }
}
