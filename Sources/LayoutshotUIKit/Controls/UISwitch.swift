import Foundation
import LayoutshotDisplay

/// A switch, which keeps its own size whatever frame it is given: 63 x 28, or 51 x 31 before iOS 26.
open class UISwitch: UIControl {
    public enum Style: Int, Sendable { case automatic, checkbox, sliding }

    open var isOn: Bool = false
    open var onTintColor: UIColor?
    open var thumbTintColor: UIColor?
    // A phone shows none of these either.
    open var onImage: UIImage?
    open var offImage: UIImage?
    open var title: String?
    open var preferredStyle: Style = .automatic
    open var style: Style { .sliding }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        self.frame = frame
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open func setOn(_ on: Bool, animated: Bool) { isOn = on }

    open override var frame: CGRect {
        get { super.frame }
        set { super.frame = CGRect(origin: newValue.origin, size: ownSize) }
    }

    open override var intrinsicContentSize: CGSize { ownSize }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { ownSize }

    override var defaultHugging: (horizontal: UILayoutPriority, vertical: UILayoutPriority) {
        (.defaultHigh, .defaultHigh)
    }

    override func paintContent(in context: PaintingContext) throws -> [Command] {
        let track = CGRect(origin: bounds.origin, size: ownSize)
        let handle: CGRect = track.insetBy(dx: 2, dy: 2).placing(
            isModern ? CGSize(width: 37, height: 24) : CGSize(width: 27, height: 27), x: isOn != isRightToLeft ? 1 : 0)
        let off: UIColor = isModern ? .tertiaryLabel : .secondarySystemFill
        return fadedIfDisabled(
            [capsule(track, isOn ? onTintColor ?? .systemGreen : off)] + knob(handle, thumbTintColor ?? .white))
    }

    private var ownSize: CGSize { isModern ? CGSize(width: 63, height: 28) : CGSize(width: 51, height: 31) }
}
